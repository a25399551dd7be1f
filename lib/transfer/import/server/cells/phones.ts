import type { CountryCode } from 'libphonenumber-js/min'
import { cleanLine, latinDigits } from '@/lib/platform/text/clean'
import { readPhone } from '@/lib/platform/text/read-phone'
import type { Cell } from '../read/grid'

export interface ReadPhone {
  written: string
  /** The number in E.164 form. */
  number?: string
  /** Why the number is missing or may be wrong. A spreadsheet rounds to 4,9E+11, and drops a foreign number's plus. */
  damage?: 'rounded' | 'lostPlus' | 'noAreaCode' | 'withoutWords'
}

const MAX_LENGTH = 200
const NUMBER_IN_TEXT = /\+?\(?\d[\d ()./-]{5,}\d/g

function readOne(written: string, region: CountryCode): ReadPhone {
  const [, whole, decimals = '', exponent] = /^(\d)(?:[.,](\d+))?e\+?(\d\d?)$/i.exec(written) ?? []
  if (exponent && decimals.length !== Number(exponent)) return { written, damage: 'rounded' }
  const text = exponent
    ? `${whole}${decimals}`
    : written.replace(/^['\\]|^(tel|mobil|handy)\.?:? ?/i, '').replace(/^(\d{7,})[.,]00?$/, '$1')
  // A negative number is what a spreadsheet makes of +49-171-3920012 by subtracting.
  if (/^-\d+$/.test(text)) return { written }
  const reading = readPhone(text, region)
  if (reading.number === undefined)
    return { written, number: reading.guess, damage: reading.guess ? 'noAreaCode' : undefined }
  return { written, number: reading.number, damage: reading.hasLostPlus ? 'lostPlus' : undefined }
}

/** Finds the numbers among other words, as in `0171 3920012 (Mutter)` and `Handy: … Büro: …`. */
function readAmongWords(written: string, region: CountryCode): ReadPhone[] {
  const whole = readOne(written, region)
  if (whole.number || whole.damage || !/\p{L}/u.test(written)) return [whole]
  const found = (written.match(NUMBER_IN_TEXT) ?? []).map((part) => readOne(part, region))
  if (found.length === 0 || found.some(({ number, damage }) => !number || damage)) return [whole]
  return found.map(({ number }) => ({ written, number, damage: 'withoutWords' }))
}

/** Reads all phone numbers in a cell. A slash separates two of them, or an area code from the rest. */
export function readPhones(cell: Cell, region: CountryCode): ReadPhone[] {
  if (String(cell).length > MAX_LENGTH) return [{ written: String(cell) }]
  return latinDigits(String(cell))
    .split(/:::|[;|\n]|[,،](?= |$|\+|(?<=\d{4},)0\d{3})| (?:or|oder|veya|أو) /)
    .map(cleanLine)
    .filter(Boolean)
    .flatMap((written) => {
      const halves = written.split('/').map((half) => half.trim())
      const areNumbers = halves.length > 1 && halves.every((half) => half.replace(/\D/g, '').length > 8)
      return (areNumbers ? halves : [written]).flatMap((each) => readAmongWords(each, region))
    })
}

/** Ranks a number by the label that an address book gives it. Mobile numbers come first and fax numbers last. */
export function labelRank(label: string): number {
  const kind = /cell|mobil|iphone|handy|whatsapp|waid/i.test(label) ? 0 : /fax|pager/i.test(label) ? 4 : 2
  return kind + (/pref/i.test(label) ? 0 : 1)
}
