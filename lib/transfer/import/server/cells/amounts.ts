import { toCents } from '@/lib/platform/money/cents'
import { parseAmount } from '@/lib/platform/money/parse-amount'
import { price } from '@/lib/platform/money/schemas'
import { simplify } from '@/lib/platform/text/fold'
import type { DecimalMark } from '../../schemas'
import type { Cell } from '../read/grid'

const CURRENCY = /\p{Sc}|euro?|usd|gbp|chf|try|tl|aed|sar|qar|kwd|bhd|omr|يورو|درهم|ريال|د\.ا\.?|ر\.س\.?/gu
const FREE = /^(free|kostenlos|gratis|ucretsiz|مجانا|مجاني)$/
/** Matches amounts such as 1.200, which is twelve hundred, or one and a fifth with three decimals. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/
const MARKS = { comma: ',', point: '.' }

function digitsOf(cell: string): string {
  return simplify(cell)
    .replace(CURRENCY, '')
    .replaceAll('٫', '.')
    .replace(/[٬،]/g, ',')
    .trim()
    .replace(/([.,]) ?[-–—]+$/, (_, mark: string) => `${mark}00`)
    .replaceAll("'", '')
    .replace(/^\+/, '')
}

/** Which mark a cell shows to be the decimal one, or `open` if its value depends on the answer. */
export function markEvidence(cell: Cell): DecimalMark | 'open' | undefined {
  if (typeof cell === 'number') return undefined
  const digits = digitsOf(cell)
  if (AMBIGUOUS.test(digits)) return 'open'
  const mark = /([.,])\d{1,2}$/.exec(digits)?.[1]
  return mark === undefined ? undefined : mark === ',' ? 'comma' : 'point'
}

/** Cents, from `49,90 €`, `EUR 1,200.00`, `45,-` or a workbook's number. */
export function readCents(cell: Cell, decimalMark?: DecimalMark): number | undefined {
  const isNumber = typeof cell === 'number' || /^\d([.,]\d+)?e[+-]?\d\d?$/i.test(cell)
  const digits = isNumber ? Number(`${cell}`.replace(',', '.')).toFixed(2) : digitsOf(cell)
  const mark = decimalMark && MARKS[decimalMark]
  // Long decimals are what a spreadsheet's arithmetic leaves of 19.90.
  const hasLongDecimals = AMBIGUOUS.test(digits)
    ? mark && digits.includes(mark)
    : /^\d+[.,]\d{3,}$/.test(digits)
  const rounded = hasLongDecimals ? Number(digits.replace(',', '.')).toFixed(2) : digits
  const amount = FREE.test(digits) ? 0 : parseAmount(rounded)
  return amount !== undefined && price.safeParse(amount).success ? toCents(amount) : undefined
}

export function readCount(cell: Cell): number | undefined {
  const digits = /^(\d{1,6})(?:[.,]0{1,2})?$/.exec(simplify(String(cell)))?.[1]
  return digits === undefined ? undefined : Number(digits)
}

/** Reads a percentage. A workbook keeps 40 % as 0.4. */
export function readPercent(cell: Cell): number | undefined {
  const isShare = typeof cell === 'number' && cell < 1
  const percent = readCount(isShare ? Math.round(cell * 100) : String(cell).replace(/[%٪]/, ''))
  return percent !== undefined && percent <= 100 ? percent : undefined
}
