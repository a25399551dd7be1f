import ICAL from 'ical.js'
import { toInstant } from '@/lib/platform/time/wall-clock'
import type { Stamp } from './parse-event'

type Clock = (date: string, time: string) => number

/** The most zones of a file that are looked up, since each look-up is slow. */
const MAX_ZONES = 200
const MAX_DEFINITION_LINES = 200
/** Matches the rule of a clock change, such as the last Sunday in March. Another might keep ical.js searching for ever. */
const CLOCK_CHANGE =
  /^RRULE:(?=.*FREQ=YEARLY)(?:(?:FREQ=YEARLY|INTERVAL=1|BYMONTH=\d\d?|BYDAY=[+-]?[1-4][A-Z]{2}|WKST=\w+|UNTIL=\w+|COUNT=\d+)(?:;|$))+$/i

function namedClock(zone: string): Clock | undefined {
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions()
    return (date, time) => toInstant(date, time, timeZone)
  } catch {
    return undefined
  }
}

/** Follows the file's own definition of a zone, which Outlook gives under names such as "W. Europe Standard Time". */
function definedClock(lines: string[] | undefined): Clock | undefined {
  if (!lines || lines.length > MAX_DEFINITION_LINES) return undefined
  if (lines.some((line) => /^RRULE/i.test(line) && !CLOCK_CHANGE.test(line))) return undefined
  try {
    const zone = new ICAL.Timezone(
      ICAL.Component.fromString(['BEGIN:VTIMEZONE', ...lines, 'END:VTIMEZONE'].join('\r\n')),
    )
    const clock: Clock = (date, time) =>
      Date.parse(`${date}T${time}Z`) -
      1000 * zone.utcOffset(ICAL.Time.fromDateTimeString(`${date}T${time}:00`))
    // A faulty definition throws on its first use.
    clock('2000-01-01', '00:00')
    return zone.changes.length > 0 ? clock : undefined
  } catch {
    return undefined
  }
}

/** Turns a calendar's times into instants. A time without a zone, or in an unknown one, is the salon's. */
export class Zones {
  private readonly definitions = new Map<string, string[]>()
  private readonly clocks = new Map<string, Clock | undefined>()

  constructor(private readonly salonZone: string) {}

  /** Takes the lines of a VTIMEZONE. */
  define(lines: string[]): void {
    const name = lines.find((line) => /^TZID[;:]/i.test(line))?.replace(/^[^:]*:|[\\"]/g, '')
    if (name) this.definitions.set(name, lines)
  }

  private clockOf(zone: string): Clock | undefined {
    if (!this.clocks.has(zone) && this.clocks.size < MAX_ZONES)
      this.clocks.set(zone, namedClock(zone) ?? definedClock(this.definitions.get(zone)))
    return this.clocks.get(zone)
  }

  isKnown(zone: string): boolean {
    return this.clockOf(zone) !== undefined
  }

  instantOf({ date, time = '00:00', zone }: Stamp): number {
    const clock = zone === undefined ? undefined : this.clockOf(zone)
    return clock ? clock(date, time) : toInstant(date, time, this.salonZone)
  }
}
