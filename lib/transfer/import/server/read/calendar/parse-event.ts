import ICAL from 'ical.js'
import { cleanLine, cleanParagraphs } from '@/lib/platform/text/clean'
import { isValidDate } from '@/lib/platform/time/dates'
import { parseProperty, type Property, textDesign } from '../content-lines'

/** A moment as the calendar writes it. */
export interface Stamp {
  date: string
  /** Missing for a whole day. */
  time?: string
  /** The zone's name in the file. Without one, the time is the salon's. */
  zone?: string
}

export interface CalendarEvent {
  uid: string
  title: string
  /** The description, comment and place, as plain text. */
  note: string
  status: string
  isAllDay: boolean
  /** Missing if it cannot be read. */
  start?: Stamp
  end?: Stamp
  minutes?: number
  /** Those invited, without rooms and the organiser. */
  attendees: { name: string; email: string }[]
  rule?: string
  addedDates: Stamp[]
  removedDates: Stamp[]
  /** The original start of the one date in a series that this event replaces. */
  replaces?: Stamp
  /** Whether it claims to replace all later dates too. */
  replacesLater: boolean
}

const DESIGN = textDesign({ exdate: ',', rdate: ',' })
const WANTED = new Set(
  `UID SUMMARY DESCRIPTION COMMENT LOCATION STATUS DTSTART DTEND DURATION ATTENDEE ORGANIZER RRULE RDATE EXDATE
  RECURRENCE-ID X-MICROSOFT-CDO-ALLDAYEVENT TZID TZOFFSETFROM TZOFFSETTO`.split(/\s+/),
)
const MAX_TITLE_LENGTH = 500
/** The part that Google Meet or Teams adds to a description, whose dial-in number is not the client's. */
const MEETING_DETAILS = /-::~:~::~[^]*?(~::-[^]*?~::-|$)|(?<!_)_{20,}\s+Microsoft Teams[^]*?(_{60,}|$)/
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ' }

/** Whether an event or a time zone needs this property. */
export function isCalendarProperty(name: string): boolean {
  return WANTED.has(name)
}

/** Google keeps a description as HTML once it has been edited in the browser. */
function plainText(description: string): string {
  return description
    .replace(MEETING_DETAILS, '')
    .replace(/<(br ?\/?|\/p|\/li|\/div)>/gi, '\n')
    .replace(/<\/?(a|b|i|u|p|ul|ol|li|div|span|strong|em|html-blob)( [^<>]*)?>/gi, '')
    .replace(/&(amp|lt|gt|quot|#39|nbsp);/g, (entity, name: string) => ENTITIES[name] ?? entity)
}

export function toStamp(written: string, zone?: string): Stamp | undefined {
  const [, year, month, day, hour, minute, utc] =
    /^(\d{4})-?(\d\d)-?(\d\d)(?:T([01]\d|2[0-3]):?([0-5]\d)(?::?\d\d)?(Z)?)?(?:\/|$)/i.exec(written.trim()) ??
    []
  const date = `${year}-${month}-${day}`
  if (!isValidDate(date)) return undefined
  return hour ? { date, time: `${hour}:${minute}`, zone: utc ? 'UTC' : zone } : { date }
}

function stampsIn({ parts, parameters }: Property): Stamp[] {
  const zone = parameters.tzid?.toString()
  return parts.flatMap((part) => part.split(',')).flatMap((written) => toStamp(written, zone) ?? [])
}

function minutesOf(duration: string): number | undefined {
  try {
    return duration ? Math.round(ICAL.Duration.fromString(duration).toSeconds() / 60) : undefined
  } catch {
    return undefined
  }
}

function addressOf({ parts }: Property): string {
  return /^mailto:(.+)/i.exec(parts.join(''))?.[1]?.toLowerCase() ?? ''
}

function attendeesOf(invited: Property[], organisers: Property[]): CalendarEvent['attendees'] {
  const own = organisers.map(addressOf)
  return invited
    .filter(({ parameters }) => !/room|resource/i.test(`${parameters.cutype}`))
    .map((each) => ({ name: String(each.parameters.cn ?? ''), email: addressOf(each) }))
    .filter(({ email }) => !own.includes(email) && !email.endsWith('calendar.google.com'))
    .map(({ name, email }) => ({ name: name.includes('@') ? '' : cleanLine(name), email }))
}

export function parseEvent(lines: string[]): CalendarEvent {
  const properties = lines.map((line) => parseProperty(line, DESIGN))
  const all = (wanted: string): Property[] => properties.filter(({ name }) => name === wanted)
  const text = (wanted: string): string => all(wanted)[0]?.parts.join('').trim() ?? ''
  const stamps = (wanted: string): Stamp[] => all(wanted).flatMap(stampsIn)
  const [start] = stamps('dtstart')
  return {
    uid: text('uid'),
    title: cleanLine(text('summary').slice(0, MAX_TITLE_LENGTH)),
    note: cleanParagraphs(
      [plainText(text('description')).trim(), text('comment'), text('location')].filter(Boolean).join('\n'),
    ),
    status: text('status').toUpperCase(),
    isAllDay: (start !== undefined && !start.time) || /true/i.test(text('x-microsoft-cdo-alldayevent')),
    start,
    end: stamps('dtend')[0],
    minutes: minutesOf(text('duration')),
    attendees: attendeesOf(all('attendee'), all('organizer')),
    rule: text('rrule') || undefined,
    addedDates: stamps('rdate'),
    removedDates: stamps('exdate'),
    replaces: stamps('recurrence-id')[0],
    replacesLater: all('recurrence-id')[0]?.parameters.range !== undefined,
  }
}
