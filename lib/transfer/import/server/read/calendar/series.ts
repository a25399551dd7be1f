import { addMonths } from '@/lib/platform/time/dates'
import { ENDLESS_REPEAT_MONTHS, MAX_REPEAT_MONTHS } from '../../../limits'
import { type CalendarEvent, type Stamp, toStamp } from './parse-event'
import { repeatDates } from './repeat-dates'
import type { Zones } from './zones'

/** An event, with those that replace single dates of it. */
export interface Series {
  event: CalendarEvent
  replacements: CalendarEvent[]
}

export interface Occurrence {
  event: CalendarEvent
  start?: Stamp
  /** The start that the series gave it, which stays when it is moved. An event that does not repeat has none. */
  original?: Stamp
}

export interface Expansion {
  occurrences: Occurrence[]
  /** The day after which further repeats were left out. */
  cutAt?: string
  hasFaultyRule?: boolean
}

export function repeats({ rule, addedDates }: CalendarEvent): boolean {
  return rule !== undefined || addedDates.length > 0
}

/** Lists an event's own starts by its rule. They keep their time of day across a clock change. */
function followRule(
  rule: string,
  start: Stamp,
  zones: Zones,
  today: string,
): { starts: Stamp[] } & Omit<Expansion, 'occurrences'> {
  const count = Number(/COUNT=(\d+)/i.exec(rule)?.[1] ?? Infinity)
  const until = toStamp(/UNTIL=([^;]*)/i.exec(rule)?.[1] ?? '', start.zone)
  const last = until ? zones.instantOf({ time: '23:59', zone: start.zone, ...until }) : Infinity
  const horizon = addMonths(today, until || count < Infinity ? MAX_REPEAT_MONTHS : ENDLESS_REPEAT_MONTHS)
  const starts = [start]
  try {
    for (const date of repeatDates(rule, start.date)) {
      if (starts.length >= count || (until && zones.instantOf({ ...start, date }) > last)) break
      if (date > horizon) return { starts, cutAt: horizon }
      starts.push({ ...start, date })
    }
    return { starts }
  } catch {
    return { starts: [start], hasFaultyRule: true }
  }
}

/** Lists a series' events as they stand in the file, without its repeats. */
export function unexpanded({ event, replacements }: Series): Expansion {
  return {
    occurrences: [event, ...replacements].map((each) => ({
      event: each,
      start: each.start,
      original: each.replaces,
    })),
  }
}

/** Lists each date of a series, without those that were removed, and with its replacements. */
export function expand(series: Series, zones: Zones, today: string): Expansion {
  const { event, replacements } = series
  const { start, rule } = event
  if (!start || !repeats(event)) return unexpanded(series)

  // An exception in the series' own zone is matched by its day, since Outlook writes it with the time 00:00.
  const keyOf = (stamp: Stamp): string | number =>
    !stamp.time || stamp.zone === start.zone ? stamp.date : zones.instantOf(stamp)
  const removed = new Set(event.removedDates.map(keyOf))
  const replacing = new Map(replacements.map((each) => [keyOf(each.replaces ?? start), each]))
  const unused = new Set(replacing.values())
  const { starts, ...limits } = rule ? followRule(rule, start, zones, today) : { starts: [start] }
  const added = event.addedDates.map((stamp) => (stamp.time ? stamp : { ...start, ...stamp }))

  const occurrences: Occurrence[] = []
  const dates = new Map([...starts, ...added].map((stamp) => [zones.instantOf(stamp), stamp]))
  for (const [instant, original] of dates) {
    const replacement = replacing.get(original.date) ?? replacing.get(instant)
    if (replacement && unused.delete(replacement))
      occurrences.push({ event: replacement, start: replacement.start, original })
    else if (!removed.has(original.date) && !removed.has(instant))
      occurrences.push({ event, start: original, original })
  }
  for (const each of unused) occurrences.push({ event: each, start: each.start, original: each.replaces })
  return { occurrences, ...limits }
}
