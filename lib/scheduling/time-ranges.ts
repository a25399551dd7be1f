import { DAY_MINUTES, toMinutes, toTime } from '@/lib/platform/time/dates'
import { united } from '@/lib/scheduling/intervals'
import type { Interval, TimeRange } from '@/lib/scheduling/types'

/** The latest time of the next morning at which a day's hours can end. */
export const LATEST_END = '06:00'

/** A range in minutes from its date's midnight. An end before the start lies in the next morning. */
export function minutesOf({ start, end }: TimeRange): Interval {
  return { start: toMinutes(start), end: toMinutes(end) + (end < start ? DAY_MINUTES : 0) }
}

/** What the clock shows so many minutes after a midnight, even on the next morning. */
export function clockTime(minutes: number): string {
  return toTime(minutes % DAY_MINUTES)
}

export function rangeOf({ start, end }: Interval): TimeRange {
  return { start: clockTime(start), end: end === DAY_MINUTES ? toTime(end) : clockTime(end) }
}

/** Sorts ranges, drops empty ones and joins those that touch, so that only a real gap counts as a break. */
export function mergeRanges(ranges: TimeRange[]): TimeRange[] {
  return united(ranges.map(minutesOf)).map(rangeOf)
}

/** Writes ranges as text, such as 10:00–13:30, 14:00–18:00. */
export function rangesText(ranges: TimeRange[]): string {
  return ranges.map(({ start, end }) => `${start}–${end}`).join(', ')
}
