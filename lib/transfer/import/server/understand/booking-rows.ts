import type { CancelReason } from '@/lib/bookings/core/constants'
import { cleanLinkSource } from '@/lib/bookings/requests/link-source'
import type { LineTerms } from '@/lib/bookings/core/line-terms'
import { NAMELESS, standsForErased } from '@/lib/bookings/core/server/erased-booking'
import { standsForWalkIn, WALK_IN_NAME } from '@/lib/bookings/core/server/nameless-walk-in'
import type { Localized } from '@/lib/platform/i18n/locales'
import { fromMills } from '@/lib/platform/money/mills'
import { toMinutes } from '@/lib/platform/time/dates'
import { toInstant, toWallClock } from '@/lib/platform/time/wall-clock'
import { MAX_NAME_LENGTH } from '@/lib/salon/catalog/fields'
import { fitsInADay } from '@/lib/salon/catalog/service-schemas'
import type { ServiceRow } from '@/lib/salon/settings/server/load-salon'
import { type BookingStatus, isOpen } from '@/lib/scheduling/booking-status'
import type { RowReport } from '../../schemas'
import { readMills, readPercent } from '../cells/amounts'
import { readPriceKind, readSource, readStatus, readWalkIn, readYesNo, wordKey } from '../cells/words'
import { readStart } from './booking-start'
import { readRemarks } from './client-rows'
import type { ClientDraft } from './match-people'
import { remark, type RowReader } from './row-reader'
import { minutesIn, momentIn, type Person, readCreatedAt, readPerson } from './row-values'
import { priceIn, readCleanUp } from './service-terms'

export const MAX_NOTE_LENGTH = 2000
/** Every zone changes its clocks before this time of day. */
const CLOCK_CHANGES_BEFORE = '05:00'
/** A start before this time is more likely a lost "pm", a date without its time, or a duration. */
const NIGHT_ENDS = '06:00'

/** One row of the file: a line, with what the row says about its visit. */
export interface LineRow {
  reference: string
  person: Person
  /** What the row says about her health, which goes on her record. */
  remarks: Pick<ClientDraft, 'alert' | 'notes'>
  date: string
  start: number
  /** The line's service, unless the catalogue has none of this name. */
  service?: ServiceRow
  serviceName: string
  therapistName: string
  duration: number
  cleanupMinutes: number
  processingAfter: number
  processingMinutes: number
  priceMills: number
  /** What the file says beyond the price, as our own export does. */
  pricing: Pick<LineTerms, 'listPriceMills' | 'agreedPriceMills' | 'priceKind'>
  visit: {
    status: BookingStatus
    cancelReason: CancelReason | null
    source: string
    discountPercent: number
    hasChosenTherapist: boolean
    note: string
    remark: string
    linkSource: string
    createdAt?: Date
  }
  report: RowReport
}

export type FindService = (row: RowReader, name: string, duration?: number) => ServiceRow | undefined

/** An export writes a label for a guest without a name, which must not become a client. */
function withoutLabel(person: Person): Person {
  if (standsForErased(person.name)) return { ...person, name: NAMELESS.name, foldedName: '' }
  const isWalkIn = (standsForWalkIn(person.name) || readWalkIn(person.name)) && !person.phone && !person.email
  return isWalkIn ? { ...person, name: WALK_IN_NAME, foldedName: '' } : person
}

/** Reads a column "Cancelled", which holds yes or no, the word itself, or the day of the cancellation. */
function readCancelled(row: RowReader): boolean | undefined {
  return row.strict('isCancelled', (cell) => {
    const isMarked = readStatus(cell) === 'cancelled' || momentIn(row.context, cell) !== undefined
    return readYesNo(cell) ?? (isMarked || undefined)
  })
}

function readVisit(row: RowReader, isPast: boolean): LineRow['visit'] {
  const { dialect } = row.context.table
  const written =
    row.strict('status', (cell) => readStatus(dialect?.get(wordKey(cell)) ?? cell)) ??
    (isPast ? 'completed' : 'confirmed')
  // Acuity has no status for a no-show, so salons give the visit a label.
  const isLabelled = row
    .cells('details')
    .some(({ column, cell }) => wordKey(column) === 'label' && readStatus(cell) === 'no-show')
  const isNoShow = row.strict('noShow', readYesNo) === true || isLabelled || written === 'no-show'
  const status = readCancelled(row) || isNoShow ? 'cancelled' : written
  return {
    status,
    cancelReason: isNoShow ? 'no-show' : null,
    source: readSource(row.cell('source') ?? '') ?? 'other',
    discountPercent: row.strict('discountPercent', readPercent) ?? 0,
    hasChosenTherapist: row.lenient('hasChosenTherapist', readYesNo) ?? false,
    note: row.notes('note', MAX_NOTE_LENGTH, 'details'),
    remark: row.notes('remark', MAX_NOTE_LENGTH),
    linkSource: cleanLinkSource(String(row.cell('linkSource') ?? '')),
    createdAt: readCreatedAt(row),
  }
}

/** An agreed price keeps the list price beside it. Any other becomes the list price, since its reason is not imported. */
function readPricing(row: RowReader, priceMills: number, priceKind = 'fixed'): LineRow['pricing'] {
  const { settings, decimalMark } = row.context
  const [listed, agreed] = (['listPrice', 'agreedPrice'] as const).map((column) =>
    row.lenient(column, (cell) => readMills(cell, settings.currency, decimalMark)),
  )
  return {
    listPriceMills: agreed === undefined ? priceMills : (listed ?? priceMills),
    agreedPriceMills: agreed === undefined ? null : priceMills,
    priceKind: row.lenient('priceKind', readPriceKind) ?? priceKind,
  }
}

/** Reads one row as a line. A missing price, duration or clean-up comes from the catalogue. */
export function readLineRow(row: RowReader, findService: FindService): LineRow {
  const { settings, now, table } = row.context
  const person = readPerson(row)
  const { date, time, endTime } = readStart(row)
  if (time && time < NIGHT_ENDS) row.warn(remark('atNight', { time }))
  const start = date && time ? toInstant(date, time, settings.timeZone) : 0
  if (start && time && time < CLOCK_CHANGES_BEFORE && toWallClock(start, settings.timeZone).time !== time)
    row.skip(remark('noSuchTime', { time }))

  const span = time && endTime && endTime > time ? toMinutes(endTime) - toMinutes(time) : undefined
  const written = row.strict('duration', minutesIn(row, 'duration', 1)) ?? span
  const named = row.text('service', MAX_NAME_LENGTH)
  const service = findService(row, named, written)
  const serviceName = named || ((service?.name as Localized | undefined)?.[settings.locale] ?? '')
  const duration = written ?? service?.duration
  if (!serviceName) row.skip(remark('missing', row.about('service')))
  else if (!duration && !row.isSkipped) row.skip(remark('noDuration', { name: serviceName }))

  const price = row.strict('price', (cell) => priceIn(row.context, cell)) ?? service
  const terms = {
    duration: duration ?? 0,
    processingAfter: service?.processingAfter ?? 0,
    processingMinutes: service?.processingMinutes ?? 0,
    cleanupMinutes: readCleanUp(row) ?? service?.cleanupMinutes ?? 0,
    priceMills: price?.priceMills ?? 0,
  }
  if (!row.isSkipped && row.cell('price') === undefined && table.places.has('price'))
    row.warn(remark('noPrice', row.about('price')))
  if (!fitsInADay(terms)) row.skip(remark('unreadable', row.about('duration')))
  if (written && written < 5) row.warn(remark('veryShort', { ...row.about('duration'), minutes: written }))
  const visit = readVisit(row, start < now.getTime())
  // A report of sales has no amount yet for a visit that is still to come.
  if (price?.priceMills === 0 && service?.priceMills && isOpen(visit) && !table.isOwnExport)
    row.warn(remark('freeVisit', row.about('price')))
  const therapistName = row.optionalText('therapist', MAX_NAME_LENGTH)
  const { report } = row
  report.values = {
    name: person.name,
    date: date ?? null,
    time: time ?? null,
    service: serviceName,
    therapist: therapistName,
    duration: duration ?? null,
    price: row.isSkipped ? null : fromMills(terms.priceMills),
    status: row.isSkipped ? null : (visit.cancelReason ?? visit.status),
  }
  const reference = row.optionalText('reference', MAX_NAME_LENGTH)
  return {
    reference,
    person: withoutLabel(person),
    remarks: readRemarks(row, ''),
    date: date ?? '',
    start,
    service,
    serviceName,
    therapistName,
    ...terms,
    pricing: readPricing(row, terms.priceMills, price?.priceKind),
    visit,
    report,
  }
}
