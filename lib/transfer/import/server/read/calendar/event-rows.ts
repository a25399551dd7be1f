import type { LineTerms } from '@/lib/bookings/core/line-terms'
import { lineMills } from '@/lib/bookings/core/prices'
import type { Localized } from '@/lib/platform/i18n/locales'
import type { Phrase } from '@/lib/platform/i18n/phrase'
import { fromMills } from '@/lib/platform/money/mills'
import { fold } from '@/lib/platform/text/fold'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { dateAt, toWallClock } from '@/lib/platform/time/wall-clock'
import { EVENT_REFERENCE } from '../../../format-schemas'
import { MAX_NOTE_LENGTH } from '../../understand/booking-rows'
import { digest } from '../../understand/digest'
import { remark } from '../../understand/row-reader'
import type { Cell, Reading, Verdict } from '../grid'
import type { IsClient } from './is-client'
import type { CalendarEvent } from './parse-event'
import type { Title } from './read-titles'
import type { Occurrence } from './series'
import { findPhone } from './split-title'
import type { StoredEvents } from './stored-events'
import { wordsOf } from './title-words'
import type { Zones } from './zones'

export const EVENT_FIELDS = [
  'name',
  'date',
  'time',
  'service',
  'serviceSlug',
  'duration',
  'price',
  'priceKind',
  'phone',
  'email',
  'status',
  'note',
  'reference',
] as const
type Row = Partial<Record<(typeof EVENT_FIELDS)[number], Cell>>

/** What Google adds to the UID of a series' later part, once "this and following events" have been changed. */
const LATER_PART = /_R\d{8}(T\d{6}Z?)?(?=@google\.com$)/

const AMOUNT = /\p{Nd}([.,]-)? ?(\p{Sc}|(euro?|tl|chf)\b)|\p{Sc} ?\p{Nd}/iu

/** Matches a line that begins with a phone number, or has a word for one before it. */
const OWN_NUMBER = /(^ *|(?<!\p{L})(tel|handy|mobil|phone|whatsapp|cep|هاتف)\p{L}{0,12}[ .:]{0,4})[+(0٠]/imu

export interface EventContext extends Reading {
  zones: Zones
  events: StoredEvents
  isClient: IsClient
}

/** Says why an event is no booking, if it is none. */
export function reasonToSkip({ start, isAllDay }: CalendarEvent, title: Title): Phrase | undefined {
  if (isAllDay) return remark('allDay')
  if (!start || start.date < '1970' || start.date >= '2200') return remark('noStart')
  if (title.services.length === 0) return remark(title.isLeftOut ? 'titleLeftOut' : 'noTreatment')
  return undefined
}

/**
 * Names an occurrence in a way that lasts when it is moved or renamed, or its series gets another time of day.
 * Outlook's UIDs are too long to keep whole.
 */
function referenceOf({ event, start, original }: Occurrence, { zones, events, salon }: EventContext): string {
  const isShared = event.uid === '' || events.isShared(event.uid)
  const when = original ?? (isShared ? start : undefined)
  const instant = when && zones.instantOf(when)
  const marks = isShared ? [event.title, instant] : [instant && dateAt(instant, salon.settings.timeZone)]
  return EVENT_REFERENCE + digest(event.uid.replace(LATER_PART, ''), ...marks)
}

function lengthOf({ start, end, minutes }: CalendarEvent, zones: Zones): number | undefined {
  const length = start && end ? (zones.instantOf(end) - zones.instantOf(start)) / MINUTE_MS : minutes
  return length || undefined
}

/** Shares an event's length among its services, in proportion to their lengths in the catalogue. */
function shareMinutes(terms: LineTerms[], total: number | undefined): number[] {
  const sumOf = (count: number): number =>
    terms.slice(0, count).reduce((sum, line) => sum + (line.combinationMinutes ?? line.duration), 0)
  const endOf = (count: number): number =>
    Math.round(sumOf(count) * (total ? total / sumOf(terms.length) : 1))
  return terms.map((_, at) => endOf(at + 1) - endOf(at))
}

/** A visit ahead keeps its time if its title leaves a doubt, as "Ersatz für Absage" does, or else a guest could take it. */
function statusOf({ status }: CalendarEvent, title: Title, isPast: boolean): string {
  if (title.status && (isPast || (title.status === 'cancelled' && !title.saysMore))) return title.status
  return status === 'CANCELLED' ? 'cancelled' : status === 'TENTATIVE' && !isPast ? 'pending' : ''
}

/** A number among other words may be her daughter's, and must not make a second client of her. */
function phoneOf(
  { note }: CalendarEvent,
  title: Title,
  { salon, isClient }: EventContext,
): string | undefined {
  if (title.phone) return title.phone
  const phone = findPhone(note, salon.settings)
  return !isClient(title.name) || isClient(title.name, phone) || OWN_NUMBER.test(note) ? phone : undefined
}

/** The one person invited is the client, unless the title names another. She may then be the therapist. */
function guestOf({ attendees }: CalendarEvent, title: Title): CalendarEvent['attendees'][number] | undefined {
  const [guest] = attendees
  if (!guest || attendees.length > 1) return undefined
  const isNamed = wordsOf(title.name).some(({ key }) => fold(`${guest.name} ${guest.email}`).includes(key))
  return isNamed || !title.name ? guest : undefined
}

function noteOf(
  { title, note, attendees }: CalendarEvent,
  { saysMore, status }: Title,
  hasGuest: boolean,
): string {
  const invited = hasGuest ? [] : attendees.map(({ name, email }) => `${name} ${email}`.trim())
  return [saysMore || status ? title : '', note, ...invited].filter(Boolean).join('\n')
}

function warningsOf(event: CalendarEvent, title: Title, note: string, context: EventContext): Phrase[] {
  const { zone } = event.start ?? {}
  return [
    title.isUnconfirmed && remark('guessedTreatment', { title: event.title }),
    context.salon.therapists.some(({ name }) => fold(name) === fold(title.name)) &&
      remark('therapistAsClient', { name: title.name }),
    title.isShortened && remark('guessedName', { title: event.title }),
    title.saysMore && AMOUNT.test(event.title) && remark('priceInTitle'),
    zone && !context.zones.isKnown(zone) && remark('unknownZone', { name: zone.slice(0, 80) }),
    note.length > MAX_NOTE_LENGTH && remark('noteCut', { limit: MAX_NOTE_LENGTH }),
    event.replacesLater && remark('laterUnchanged'),
  ].flatMap((warning) => warning || [])
}

function cellsOf(row: Row): Cell[] {
  return EVENT_FIELDS.map((field) => row[field] ?? '')
}

/** Makes a row for each service of an occurrence, or one that shows what is skipped. */
export function rowsOf(
  occurrence: Occurrence,
  title: Title,
  context: EventContext,
): { rows: Cell[][] } & Verdict {
  const { event, start } = occurrence
  const { timeZone, locale } = context.salon.settings
  const reason = reasonToSkip(event, title)
  if (reason || !start) {
    const isTimed = start?.time && reason !== remark('noStart') && !event.isAllDay
    const when = isTimed ? toWallClock(context.zones.instantOf(start), timeZone) : { date: start?.date }
    return { rows: [cellsOf({ name: event.title || '–', ...when })], reason }
  }

  let instant = context.zones.instantOf(start)
  const isPast = instant < context.now.getTime()
  const guest = guestOf(event, title)
  const note = noteOf(event, title, guest !== undefined)
  const visit: Row = {
    name: title.name || guest?.name,
    phone: phoneOf(event, title, context),
    email: guest?.email,
    status: statusOf(event, title, isPast),
    note: note.slice(0, MAX_NOTE_LENGTH),
    reference: referenceOf(occurrence, context),
  }
  const lengths = shareMinutes(title.terms, lengthOf(event, context.zones))
  const rows = title.terms.map((line, at) => {
    const [when, duration = 0] = [toWallClock(instant, timeZone), lengths[at]]
    instant += duration * MINUTE_MS
    return cellsOf({
      ...visit,
      ...when,
      service: (line.serviceName as Localized)[locale],
      serviceSlug: title.services[at]?.slug ?? '',
      duration,
      price: fromMills(lineMills(line)),
      priceKind: line.combinationId === null ? line.priceKind : 'fixed',
    })
  })
  const ofStatus =
    title.status && (!isPast || title.saysMore) ? [remark('statusInTitle', { title: event.title })] : []
  return { rows, warnings: [...ofStatus, ...warningsOf(event, title, note, context)] }
}
