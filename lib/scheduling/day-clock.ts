import { DAY_MINUTES, DAY_MS, MINUTE_MS, toMinutes, toTime } from '@/lib/platform/time/dates'
import { toInstant, toWallClock } from '@/lib/platform/time/wall-clock'
import type { Interval } from '@/lib/scheduling/types'

/** One date on the salon's wall clock, from midnight to midnight. */
export interface DayClock extends Interval {
  date: string
  zone: string
}

export function dayClock(date: string, zone: string): DayClock {
  return { date, zone, start: toInstant(date, '00:00', zone), end: toInstant(date, '24:00', zone) }
}

function hasClockChange({ start, end }: DayClock): boolean {
  return end - start !== DAY_MS
}

/** The instant of a minute of the day, or of the next morning. Most need no zone look-up, which is slow. */
export function instantAt(clock: DayClock, minutes: number): number {
  if (minutes <= DAY_MINUTES && !hasClockChange(clock)) return clock.start + minutes * MINUTE_MS
  return toInstant(clock.date, toTime(minutes), clock.zone)
}

/** The minute of the day, or of the next morning, that the clock shows at an instant. */
export function minutesAt(clock: DayClock, instant: number): number {
  if (instant < clock.end && !hasClockChange(clock)) return (instant - clock.start) / MINUTE_MS
  const { date, time } = toWallClock(instant, clock.zone)
  return toMinutes(time) + (date > clock.date ? DAY_MINUTES : 0)
}

/** Whether a clock change skips this minute of the day. */
export function isSkipped(clock: DayClock, minutes: number): boolean {
  return instantAt(clock, minutes) === instantAt(clock, minutes + 1)
}
