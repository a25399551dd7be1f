import { createHash } from 'node:crypto'
import type { Localized } from '@/lib/platform/i18n/locales'
import type { Phrase } from '@/lib/platform/i18n/phrase'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import type { ServiceRow } from '@/lib/salon/settings/server/load-salon'
import { MAX_NOTE_LENGTH } from '../../understand/booking-rows'
import { remark } from '../../understand/row-reader'
import type { Cell, Reading, Verdict } from '../grid'
import type { CalendarEvent } from './parse-event'
import type { Title } from './read-titles'
import type { Occurrence } from './series'
import { findPhone } from './split-title'
import type { StoredEvents } from './stored-events'
import type { Zones } from './zones'

export const EVENT_FIELDS = [
  'name',
  'date',
  'time',
  'service',
  'serviceSlug',
  'duration',
  'phone',
  'email',
  'status',
  'note',
  'reference',
] as const
type Row = Partial<Record<(typeof EVENT_FIELDS)[number], Cell>>

export interface EventContext extends Reading {
  zones: Zones
  events: StoredEvents
}

/** Says why an event is no booking, if it is none. */
export function reasonToSkip({ start, isAllDay }: CalendarEvent, title: Title): Phrase | undefined {
  if (isAllDay) return remark('allDay')
  if (!start || start.date < '1970' || start.date >= '2200') return remark('noStart')
  if (title.services.length === 0) return remark(title.isLeftOut ? 'titleLeftOut' : 'noTreatment')
  return undefined
}

/** Names an occurrence in a way that lasts when it is moved or renamed. Outlook's UIDs are too long to keep whole. */
function referenceOf({ event, start, original }: Occurrence, { zones, events }: EventContext): string {
  const isShared = event.uid === '' || events.isShared(event.uid)
  const when = original ?? (isShared ? start : undefined)
  const identity = [event.uid, isShared ? event.title : '', when ? zones.instantOf(when) : ''].join('\n')
  return `ics-${createHash('sha256').update(identity).digest('hex').slice(0, 24)}`
}

function lengthOf({ start, end, minutes }: CalendarEvent, zones: Zones): number | undefined {
  const length = start && end ? (zones.instantOf(end) - zones.instantOf(start)) / MINUTE_MS : minutes
  return length || undefined
}

/** Shares an event's length among its services, in proportion to their lengths in the catalogue. */
function shareMinutes(services: ServiceRow[], total: number | undefined): number[] {
  const sumOf = (count: number): number =>
    services.slice(0, count).reduce((sum, { duration }) => sum + duration, 0)
  const endOf = (count: number): number =>
    Math.round(sumOf(count) * (total ? total / sumOf(services.length) : 1))
  return services.map((_, at) => endOf(at + 1) - endOf(at))
}

function statusOf({ status }: CalendarEvent, isPast: boolean): string {
  return status === 'CANCELLED' ? 'cancelled' : status === 'TENTATIVE' && !isPast ? 'pending' : ''
}

function noteOf({ title, note, attendees }: CalendarEvent, { saysMore }: Title): string {
  const invited = attendees.length > 1 ? attendees.map(({ name, email }) => `${name} ${email}`.trim()) : []
  return [saysMore ? title : '', note, ...invited].filter(Boolean).join('\n')
}

function warningsOf(event: CalendarEvent, title: Title, note: string, context: EventContext): Phrase[] {
  const { zone } = event.start ?? {}
  return [
    title.isUnconfirmed && remark('guessedTreatment', { title: event.title }),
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
  const { timeZone, phoneRegion, locale } = context.salon.settings
  const reason = reasonToSkip(event, title)
  if (reason || !start) {
    const isTimed = start?.time && reason !== remark('noStart') && !event.isAllDay
    const when = isTimed ? toWallClock(context.zones.instantOf(start), timeZone) : { date: start?.date }
    return { rows: [cellsOf({ name: event.title || '–', ...when })], reason }
  }

  let instant = context.zones.instantOf(start)
  const guest = event.attendees.length === 1 ? event.attendees[0] : undefined
  const note = noteOf(event, title)
  const visit: Row = {
    name: title.name || guest?.name,
    phone: title.phone ?? findPhone(event.note, phoneRegion),
    email: guest?.email,
    status: title.status ?? statusOf(event, instant < context.now.getTime()),
    note: note.slice(0, MAX_NOTE_LENGTH),
    reference: referenceOf(occurrence, context),
  }
  const lengths = shareMinutes(title.services, lengthOf(event, context.zones))
  const rows = title.services.map(({ name, slug }, at) => {
    const [when, duration = 0] = [toWallClock(instant, timeZone), lengths[at]]
    instant += duration * MINUTE_MS
    const service = (name as Localized)[locale]
    return cellsOf({ ...visit, ...when, service, serviceSlug: slug ?? '', duration })
  })
  return { rows, warnings: warningsOf(event, title, note, context) }
}
