import { type CountryCode, getCountryCallingCode, isValidPhoneNumber } from 'libphonenumber-js/min'
import { cleanLine, latinDigits } from '@/lib/text/clean'
import { toE164 } from '@/lib/text/phone'
import type { Cell } from '../read/grid'

export interface ReadPhone {
  written: string
  /** E.164. */
  number?: string
  /** A spreadsheet has rounded it to 4,9E+11, or dropped the plus of a foreign number. */
  damage?: 'rounded' | 'lostPlus'
}

const MAX_LENGTH = 200

function readOne(written: string, region: CountryCode): ReadPhone {
  const [, whole, decimals = '', exponent] = /^(\d)(?:[.,](\d+))?e\+?(\d\d?)$/i.exec(written) ?? []
  if (exponent && decimals.length !== Number(exponent)) return { written, damage: 'rounded' }
  const text = exponent
    ? `${whole}${decimals}`
    : written.replace(/^'|^(tel|mobil|handy)\.?:? ?/i, '').replace(/^(\d{7,})[.,]00?$/, '$1')
  const digits = text.replace(/[ .,]/g, '')
  const isForeign = /^[2-9]\d{10,14}$/.test(digits) && !digits.startsWith(getCountryCallingCode(region))
  if (isForeign && isValidPhoneNumber(`+${digits}`))
    return { written, number: `+${digits}`, damage: 'lostPlus' }
  return { written, number: toE164(text, region) ?? undefined }
}

/** A cell may hold several numbers. A slash separates two of them, or an area code from the rest. */
export function readPhones(cell: Cell, region: CountryCode): ReadPhone[] {
  if (String(cell).length > MAX_LENGTH) return [{ written: String(cell) }]
  return latinDigits(String(cell))
    .split(/:::|[;|\n]|[,،](?= |\+|0\d{3})| (?:or|oder|veya|أو) /)
    .map(cleanLine)
    .filter(Boolean)
    .flatMap((written) => {
      const halves = written.split('/').map((half) => half.trim())
      const areNumbers = halves.length > 1 && halves.every((half) => half.replace(/\D/g, '').length > 8)
      return (areNumbers ? halves : [written]).map((each) => readOne(each, region))
    })
}
