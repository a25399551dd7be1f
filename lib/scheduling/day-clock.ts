import { DAY_MS, MINUTE_MS, toTime } from '@/lib/platform/time/dates'
import { toInstant } from '@/lib/platform/time/wall-clock'
import type { Interval } from '@/lib/scheduling/types'

/** One date on the salon's wall clock, from midnight to midnight. */
export interface DayClock extends Interval {
  date: string
  zone: string
}

/** The dates must be consecutive: each begins where the one before ends, which halves the zone look-ups. */
export function dayClocks(dates: string[], zone: string): DayClock[] {
  const clocks: DayClock[] = []
  for (const date of dates) {
    const start = clocks.at(-1)?.end ?? toInstant(date, '00:00', zone)
    clocks.push({ date, zone, start, end: toInstant(date, '24:00', zone) })
  }
  return clocks
}

/** Zone look-ups are slow, and only a day with a clock change needs them. */
export function instantAt(clock: DayClock, minutes: number): number {
  if (clock.end - clock.start === DAY_MS) return clock.start + minutes * MINUTE_MS
  return toInstant(clock.date, toTime(minutes), clock.zone)
}

/** A minute that a clock change skips has no length. */
export function isSkipped(clock: DayClock, minutes: number): boolean {
  return instantAt(clock, minutes) === instantAt(clock, minutes + 1)
}
