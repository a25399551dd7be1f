import { decimalsOf, toMills } from '@/lib/platform/money/mills'
import { EITHER_WAY } from '@/lib/platform/money/parse-amount'
import { priceIn } from '@/lib/platform/money/schemas'
import { simplify } from '@/lib/platform/text/fold'
import { DECIMAL_MARKS, type DecimalMark } from '../../schemas'
import type { Cell } from '../read/grid'

const CURRENCY =
  /\p{Sc}|euro?|usd|gbp|chf|try|tl|aed|sar|qar|kwd|bhd|omr|jod|kd|bd|يورو|درهم|ريال|دينار|د\.[كب]\.?|د\.ا\.?|ر\.س\.?/gu
const FREE = /^(free|kostenlos|gratis|ucretsiz|مجانا|مجاني)$/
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

/** Which mark a cell shows to be the decimal one, and whether its value depends on the answer. */
export function markEvidence(cell: Cell, currency: string): { mark?: DecimalMark; isOpen: boolean } {
  const digits = typeof cell === 'number' ? '' : digitsOf(cell)
  const mark = (decimalsOf(currency) === 3 ? /([.,])\d{1,3}$/ : /([.,])\d{1,2}$/).exec(digits)?.[1]
  return { mark: DECIMAL_MARKS.find((name) => MARKS[name] === mark), isOpen: EITHER_WAY.test(digits) }
}

/** The digits of a cell, with `12.500` decided by the file's mark and a spreadsheet's 19.899999 rounded. */
function plainAmount(cell: Cell, currency: string, decimalMark?: DecimalMark): string {
  const rounded = (digits: string): string =>
    Number(digits.replace(',', '.')).toFixed(Math.max(2, decimalsOf(currency)))
  if (typeof cell === 'number' || /^\d([.,]\d+)?e[+-]?\d\d?$/i.test(cell)) return rounded(`${cell}`)
  const digits = digitsOf(cell)
  if (!EITHER_WAY.test(digits)) return /^\d+[.,]\d{3,}$/.test(digits) ? rounded(digits) : digits
  if (!decimalMark) return digits
  return digits.includes(MARKS[decimalMark]) ? rounded(digits) : digits.replace(/\D/, '')
}

/** Mills, from `49,90 €`, `EUR 1,200.00`, `45,-` or a workbook's number. */
export function readMills(cell: Cell, currency: string, decimalMark?: DecimalMark): number | undefined {
  const text = plainAmount(cell, currency, decimalMark)
  const amount = FREE.test(text) ? 0 : priceIn(currency).safeParse(text).data
  return amount === undefined ? undefined : toMills(amount)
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
