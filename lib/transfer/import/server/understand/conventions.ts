import { formatDate, formatNumber } from '@/lib/platform/i18n/format'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { inChunks } from '@/lib/platform/runtime/in-chunks'
import { decimalsOf, fromMills } from '@/lib/platform/money/mills'
import type { Column } from '../../columns'
import {
  type Choices,
  DATE_ORDERS,
  type DateOrder,
  DECIMAL_MARKS,
  type DecimalMark,
  type Question,
} from '../../schemas'
import { markEvidence, readMills } from '../cells/amounts'
import { isoDate, orderEvidence, readMoment } from '../cells/dates'
import { readTimeRange } from '../cells/times'
import { type Cell, unpack } from '../read/grid'
import { cellAt, type Table } from './table'

const DATE_FIELDS: Column[] = ['date', 'birthday', 'createdAt']
const TIME_FIELDS: Column[] = ['time', 'endTime']
const AMOUNT_FIELDS: Column[] = ['price', 'coursePrice']

interface Detected<Value> {
  value?: Value
  question?: Question
}

interface Example {
  row: number
  value: string
}

/** Visits each different cell of these columns, with the first row that has it. */
async function eachCell(
  table: Table,
  fields: Column[],
  visit: (cell: Cell, example: Example) => void,
): Promise<void> {
  if (!fields.some((field) => table.places.has(field))) return
  const seen = new Set<Cell>()
  for await (const lines of inChunks(table.lines)) {
    for (const line of lines.map(unpack)) {
      for (const cell of fields.map((field) => cellAt(table, line, field))) {
        if (cell === undefined || seen.has(cell)) continue
        seen.add(cell)
        visit(cell, { row: line.row, value: String(cell).trim() })
      }
    }
  }
}

function dayInWords(value: string, order: DateOrder, locale: Locale): string | undefined {
  const day = readMoment(value, order)
  if (!day) return undefined
  const hasFullYear = day.year !== undefined && day.year > 99
  const text = formatDate(
    isoDate(hasFullYear ? (day.year ?? 0) : 2000, day),
    locale,
    hasFullYear ? 'medium' : 'dayMonth',
  )
  return hasFullYear || day.year === undefined ? text : `${text} ’${String(day.year).padStart(2, '0')}`
}

interface Notation {
  isUsed: boolean
  possible: DateOrder[]
  /** The first date that can be read in two ways. */
  example?: Example
}

async function notationsOf(table: Table): Promise<Record<'dots' | 'others', Notation>> {
  const [dots, others]: [Notation, Notation] = [
    { isUsed: false, possible: [...DATE_ORDERS] },
    { isUsed: false, possible: [...DATE_ORDERS] },
  ]
  function weigh(cell: Cell, place: Example): void {
    const evidence = orderEvidence(cell)
    if (!evidence) return
    const notation = evidence.hasDots ? dots : others
    notation.isUsed = true
    notation.possible = notation.possible.filter((order) => evidence.orders.includes(order))
    if (evidence.isAmbiguous) notation.example ??= place
  }
  await eachCell(table, DATE_FIELDS, weigh)
  // Time columns may hold a date as well, but their 10.30 is not the thirtieth of October.
  await eachCell(table, TIME_FIELDS, (cell, place) => readTimeRange(cell) ?? weigh(cell, place))
  return { dots, others }
}

/**
 * Detects the order of day and month: one 25/03/2027 anywhere decides every 03/04/2027. Dots put the day first,
 * whatever the other dates do, unless a date with dots shows otherwise.
 */
export async function detectDateOrder(
  table: Table,
  choices: Choices,
  locale: Locale,
): Promise<Detected<DateOrder> & { withDots?: DateOrder }> {
  const { dots, others } = await notationsOf(table)
  const withDots = dots.possible.includes('dmy') ? 'dmy' : undefined
  if (withDots && !others.isUsed) return { value: choices.dateOrder ?? withDots }
  const agreed = others.possible.filter((order) => dots.possible.includes(order))
  const possible = withDots && agreed.length === 0 ? others.possible : agreed
  const example = withDots ? others.example : (dots.example ?? others.example)
  // Among dotted dates, a lone 04.13.1988 is more likely a slip than the rule, so it is asked about.
  if (!example || (possible.length === 1 && withDots))
    return { value: choices.dateOrder ?? possible[0], withDots }

  const { value } = example
  const offered = possible.length > 1 ? possible : (orderEvidence(value)?.orders ?? [])
  const options = offered.map((order) => ({ value: order, label: dayInWords(value, order, locale) ?? order }))
  const message = phrase('import.questions.dateOrder', { ...example })
  return {
    value: choices.dateOrder,
    withDots,
    question: { topic: 'dateOrder', message, options, answer: choices.dateOrder },
  }
}

/** Detects the decimal mark: one 19,90 anywhere makes 1.200 twelve hundred. */
export async function detectDecimalMark(
  table: Table,
  choices: Choices,
  currency: string,
  locale: Locale,
): Promise<Detected<DecimalMark>> {
  const shown = new Set<DecimalMark>()
  let example: Example | undefined
  await eachCell(table, AMOUNT_FIELDS, (cell, place) => {
    const { mark, isOpen } = markEvidence(cell, currency)
    if (isOpen) example ??= place
    if (mark) shown.add(mark)
  })
  const answer = choices.decimalMark
  if (!example) return { value: answer }
  const { value } = example
  // Three decimals would be odd in most currencies, so there only a mark that groups thousands is taken unasked.
  const [only] = shown
  const isPlausible = decimalsOf(currency) === 3 || !value.includes(only === 'comma' ? ',' : '.')
  if (shown.size === 1 && isPlausible) return { value: answer ?? only }

  const options = DECIMAL_MARKS.map((mark) => ({
    value: mark,
    label: formatNumber(fromMills(readMills(value, currency, mark) ?? 0), locale, { isGrouped: false }),
  }))
  const message = phrase('import.questions.decimalMark', { ...example })
  return { value: answer, question: { topic: 'decimalMark', message, options, answer } }
}
