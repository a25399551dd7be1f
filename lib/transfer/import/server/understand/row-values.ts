import type { Locale } from '@/lib/platform/i18n/locales'
import { fold } from '@/lib/platform/text/fold'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { toInstant, toWallClock } from '@/lib/platform/time/wall-clock'
import { email } from '@/lib/platform/validation/fields'
import type { Column } from '../../columns'
import { isoDate, type Moment, readMoment } from '../cells/dates'
import { labelRank, readPhones } from '../cells/phones'
import { readDuration } from '../cells/times'
import { readLanguage } from '../cells/words'
import type { Cell } from '../read/grid'
import { type Context, headingOf, remark, type RowReader } from './row-reader'

const MAX_NAME_LENGTH = 120

export interface Person {
  name: string
  foldedName: string
  phone: string | null
  secondPhone: string | null
  email: string | null
  locale?: Locale
}

/** Reads a person's name. "Name" is the surname beside "Vorname", the first name beside "Soyad", else the whole. */
function readName(row: RowReader): string {
  const [first = '', middle = '', last = ''] = (['firstName', 'middleName', 'lastName'] as const).map(
    (field) => row.optionalText(field, MAX_NAME_LENGTH),
  )
  const written =
    first || last ? row.optionalText('name', MAX_NAME_LENGTH) : row.text('name', MAX_NAME_LENGTH)
  const name = row.context.table.hasSurnamesFirst
    ? written.replace(/^([^,]+?) ?, ?([^,]+)$/, '$2 $1')
    : written
  const holds = (part: string): boolean => part === '' || ` ${fold(name)} `.includes(` ${fold(part)} `)
  const parts = first && last ? [first, middle, last] : [first, middle, name, last]
  const whole = name && holds(first) && holds(last) ? name : parts.filter(Boolean).join(' ')
  if (!/[\p{L}\p{N}\p{So}]/u.test(whole)) row.skip(remark('noName'))
  else if (/^[\d\s+/-]+$/.test(whole)) row.warn(remark('numberAsName', { value: whole }))
  if (whole.length > MAX_NAME_LENGTH)
    row.skip(remark('tooLong', { ...row.about('name'), limit: MAX_NAME_LENGTH }))
  return whole
}

/** Reads the numbers in all phone columns. A country code in a column of its own belongs to the first. */
function readNumbers(row: RowReader): Pick<Person, 'phone' | 'secondPhone'> {
  const { phoneRegion } = row.context.settings
  const code = /^(?:\+|00)?([1-9]\d{0,2})$/.exec(`${row.cell('dialCode')}`.trim())?.[1]
  const numbers: string[] = []
  const rankOf = ({ column }: { column: string }): number => labelRank(row.labelOf(column))
  const cells = [...row.cells('phone'), ...row.cells('secondPhone')].sort((a, b) => rankOf(a) - rankOf(b))
  for (const { column, cell } of cells) {
    const lacksCode =
      code && cell === row.cell('phone') && !new RegExp(`^\\s*(\\+|00|${code}\\d{9})`).test(`${cell}`)
    const abroad = lacksCode ? readPhones(`+${code} ${cell}`, phoneRegion) : []
    for (const { written, number, damage } of abroad[0]?.number ? abroad : readPhones(cell, phoneRegion)) {
      if (number && numbers.includes(number)) continue
      if (damage || !number)
        row.warn(
          remark(damage ?? 'leftOut', { ...row.about('phone', written, column), number: number ?? '' }),
        )
      if (number && numbers.push(number) > 2) row.warn(remark('noRoom', row.about('phone', number, column)))
    }
  }
  return { phone: numbers[0] ?? null, secondPhone: numbers[1] ?? null }
}

function readEmail(row: RowReader): string | null {
  let first: string | undefined
  for (const { column, cell } of row.cells('email')) {
    const parts = String(cell)
      .slice(0, 1000)
      .split(/:::|[;\n]|,(?=.*@)/)
    for (const part of parts.filter((each) => each.trim())) {
      const address = email.safeParse(/<(.+)>/.exec(part)?.[1] ?? part.replace(/^mailto:/i, '')).data
      first ??= address
      if (!address || address !== first)
        row.warn(remark(address ? 'noRoom' : 'leftOut', row.about('email', part, column)))
    }
  }
  return first ?? null
}

export function readPerson(row: RowReader): Person {
  const name = readName(row)
  const numbers = readNumbers(row)
  const locale = row.lenient('locale', readLanguage)
  return { name, foldedName: fold(name), ...numbers, email: readEmail(row), locale }
}

export function momentIn({ dateOrder, orderWithDots }: Context, cell: Cell): Moment | undefined {
  return dateOrder
    ? readMoment(cell, dateOrder, orderWithDots)
    : (readMoment(cell, 'dmy') ?? readMoment(cell, 'mdy'))
}

export interface SalonTime {
  date: string
  time?: string
  endTime?: string
}

/** A date with its year, on the salon's wall clock. */
export function salonTime(context: Context, cell: Cell): SalonTime | undefined {
  const moment = momentIn(context, cell)
  if (moment?.year === undefined) return undefined
  const { year, time, endTime, offset } = moment
  const date = isoDate(year < 100 ? 2000 + year : year, moment)
  if (date < '1970' || date >= '2200') return undefined
  if (offset === undefined) return { date, time, endTime }
  return toWallClock(Date.parse(`${date}T${time}:00Z`) - offset * MINUTE_MS, context.settings.timeZone)
}

export function readCreatedAt(row: RowReader): Date | undefined {
  const created = row.lenient('createdAt', (cell) => salonTime(row.context, cell))
  return created && new Date(toInstant(created.date, created.time ?? '00:00', row.context.settings.timeZone))
}

/** Reads a length. A bare number is minutes, unless the heading speaks of hours or seconds alone. */
export function minutesIn(row: RowReader, field: Column, least: number): (cell: Cell) => number | undefined {
  const heading = headingOf(row.context.table, field)
  const unit = /min|\bdk\b|دق/i.test(heading) ? '' : heading
  const isInHours = /\b(h|hours?|std|stunden|saat)\b|ساع/i.test(unit)
  const isInSeconds = /\b(secs?|seconds|sek|sekunden|saniye)\b/i.test(unit)
  return (cell) => {
    const minutes = readDuration(
      isInSeconds && /^\d+$/.test(`${cell}`) ? Math.round(+cell / 60) : cell,
      isInHours,
    )
    return minutes !== undefined && minutes >= least ? minutes : undefined
  }
}
