import { DAY_MS, MINUTE_MS, toTime } from '@/lib/platform/time/dates'
import { toInstant } from '@/lib/platform/time/wall-clock'
import type { Interval } from '@/lib/scheduling/types'

/** One date on the salon's wall clock, from midnight to midnight. */
export interface DayClock extends Interval {
  date: string
  zone: string
}

/** The clocks of consecutive dates. Each begins where the one before ends, which halves the zone look-ups. */
export function dayClocks(dates: string[], zone: string): DayClock[] {
  const clocks: DayClock[] = []
  for (const date of dates) {
    const start = clocks.at(-1)?.end ?? toInstant(date, '00:00', zone)
    clocks.push({ date, zone, start, end: toInstant(date, '24:00', zone) })
  }
  return clocks
}

/** The instant of a minute of the day. Only a day with a clock change needs the slow zone look-up. */
export function instantAt(clock: DayClock, minutes: number): number {
  if (clock.end - clock.start === DAY_MS) return clock.start + minutes * MINUTE_MS
  return toInstant(clock.date, toTime(minutes), clock.zone)
}

/** Whether a clock change skips this minute of the day. */
export function isSkipped(clock: DayClock, minutes: number): boolean {
  return instantAt(clock, minutes) === instantAt(clock, minutes + 1)
}
