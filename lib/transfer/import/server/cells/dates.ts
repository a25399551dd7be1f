import { simplify } from '@/lib/platform/text/fold'
import { addDays, DAY_MS, isValidDate, MINUTE_MS } from '@/lib/platform/time/dates'
import type { DateOrder } from '../../schemas'
import type { Cell } from '../read/grid'
import { calendarWords } from './calendar-words'
import { readTime, readTimeRange, TRAILING_TIME } from './times'

export interface Moment {
  /** The year as written, which may have two digits or be missing. */
  year?: number
  month: number
  day: number
  time?: string
  endTime?: string
  /** Minutes ahead of UTC, if the cell names a zone. */
  offset?: number
}
type Day = Pick<Moment, 'year' | 'month' | 'day'>

const NUMERIC = /^(\d{1,2}) ?([./ -]) ?(\d{1,2})(?: ?\2 ?(\d{4}|\d\d)|\.)?$/
const YEAR_FIRST = /^(\d{4}|-)([./ -]?)(\d\d|(?<=\D)\d)\2(\d\d|(?<=\D)\d)$/
const MAX_LENGTH = 80
const ZONE_NAMES: Record<string, string> = { cet: 'utc+1', mez: 'utc+1', cest: 'utc+2', mesz: 'utc+2' }

export function isoDate(year: number, { month, day }: Day): string {
  return [String(year).padStart(4, '0'), ...[month, day].map((part) => String(part).padStart(2, '0'))].join(
    '-',
  )
}

/** Returns the day if the calendar has it. Without a year, 29 February counts as real. */
function existing(day: Day): Day | undefined {
  const year = day.year === undefined ? 2000 : day.year < 100 ? 2000 + day.year : day.year
  return isValidDate(isoDate(year, day)) ? day : undefined
}

function numericDay(text: string, order: DateOrder): Day | undefined {
  const [, first, , second, third] = NUMERIC.exec(text) ?? []
  const [a, b, year] = [Number(first), Number(second), third === undefined ? undefined : Number(third)]
  if (order === 'ymd') return third?.length === 2 ? { year: a, month: b, day: Number(third) } : undefined
  return order === 'dmy' ? { year, month: b, day: a } : { year, month: a, day: b }
}

/** Reads a date with a spelled month: `14 Oct 2026`, `3. März`, `Oct 14, 2026`, `14-Oct-26`, `2026 Oct 14`. */
function spelledDay(text: string): Day | undefined {
  const month = calendarWords().months.get((text.match(/\p{L}+/gu) ?? []).join(' '))
  const [first, second, ...more] = text.match(/\d+/g) ?? []
  if (!month || !first || more.length > 0) return undefined
  const [day, year] = first.length === 4 ? [second, first] : [first, second]
  return { month, day: Number(day), year: year === undefined ? undefined : Number(year) }
}

/** Rewrites a date's rarer spellings as the usual ones. */
function usualSpelling(raw: string): string {
  return simplify(raw)
    .replace(/^'/, '')
    .replace(/ (?:bis|to) (?=\d)|[—−]/g, ' - ')
    .replace(/\b(?:ces?t|mes?z)$/, (name) => ZONE_NAMES[name] ?? name)
    .replace(/^(\d\d)(\d\d)((?:19|20)\d\d)$/, '$1/$2/$3')
    .replace(/^(\d\d?:\d\d(?: ?[ap]m| uhr)?),? (.+)$/, '$2 $1')
    .replace(/ +/g, ' ')
}

/** The cell without weekday and small words, split into its date and what follows. */
function split(cell: Cell): { date: string; time?: string; zone?: string; until?: string } {
  const { fillers } = calendarWords()
  const raw = String(cell).slice(0, MAX_LENGTH)
  // A spreadsheet counts days from 1900, which shows when a cell has lost its format.
  if (/^\d{5}([.,]\d+)?$/.test(raw)) {
    const days = Number(raw.replace(',', '.'))
    const time = Number.isInteger(days) ? undefined : readTime(days % 1)
    return { date: addDays('1899-12-30', Math.floor(days + MINUTE_MS / 2 / DAY_MS)), time }
  }
  const text = usualSpelling(raw)
  const found = TRAILING_TIME.exec(text)
  const date = (found ? text.slice(0, found.index).replace(/(?<=\d)t$/, '') : text)
    .replace(/(\p{L}+)\.?/gu, (whole, word: string) => (fillers.has(word) ? '' : whole))
    .replace(/^[ ,،]+|[ ,،]+$| - ?$/g, '')
  return { date, time: found?.[1], zone: found?.[2], until: found?.[3] }
}

function offsetOf(zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d?):?(\d\d)?$/.exec(zone) ?? []
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes))
}

/** Reads a date in any usual spelling, with its time if it has one. `order` decides only those like 03/04/2027. */
export function readMoment(cell: Cell, order: DateOrder, orderWithDots = order): Moment | undefined {
  const { date, time, zone, until } = split(cell)
  const [, year, , month, day] = YEAR_FIRST.exec(date) ?? []
  const written = year
    ? { year: year === '-' ? undefined : Number(year), month: Number(month), day: Number(day) }
    : NUMERIC.test(date)
      ? numericDay(date, NUMERIC.exec(date)?.[2] === '.' ? orderWithDots : order)
      : spelledDay(date)
  if (!written || !existing(written)) return undefined
  if (time === undefined) return written
  // 10:30-11:15 is a range; only after seconds or ISO's T is it a zone west of Greenwich.
  const isRange = zone?.startsWith('-') && !/\dt\d|:\d\d:\d\d/i.test(String(cell))
  const end = isRange ? zone?.slice(1) : until
  const clock = readTimeRange(end ? `${time}-${end}` : time)
  return clock && { ...written, ...clock, offset: zone && !isRange ? offsetOf(zone) : undefined }
}

export interface OrderEvidence {
  /** The orders in which the cell is a real date. */
  orders: DateOrder[]
  /** Whether those orders give different days. */
  isAmbiguous: boolean
  hasDots: boolean
}

/** What a cell says about the order of day and month; nothing if it spells the month or leads with the year. */
export function orderEvidence(cell: Cell): OrderEvidence | undefined {
  const { date } = split(cell)
  const [, first, mark, second] = NUMERIC.exec(date) ?? []
  if (!mark) return undefined
  const usual: DateOrder[] = mark === '-' ? ['dmy', 'mdy', 'ymd'] : ['dmy', 'mdy']
  const orders = usual.filter((order) => {
    const day = numericDay(date, order)
    return day && existing(day)
  })
  const isAmbiguous = orders.length > 1 && (Number(first) !== Number(second) || orders.includes('ymd'))
  return orders.length > 0 ? { orders, isAmbiguous, hasDots: mark === '.' } : undefined
}
