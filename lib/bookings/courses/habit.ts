import { addDays, weekdayOf } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'

const WEEK_DAYS = 7

export interface Habit {
  weekday: number
  time: string
}

/** Finds the most frequent value. A tie goes to the one that comes first. */
export function mostFrequent<T>(values: T[]): T | undefined {
  const count = (value: T): number => values.filter((each) => each === value).length
  return values.toSorted((a, b) => count(b) - count(a))[0]
}

/** Finds a client's usual weekday and hour in her visits (latest first), or else takes those of the latest. */
export function habitOf(visits: WallClock[]): Habit | null {
  const weekday = mostFrequent(visits.map(({ date }) => weekdayOf(date)))
  const time = mostFrequent(visits.filter(({ date }) => weekdayOf(date) === weekday).map(({ time }) => time))
  return weekday === undefined || time === undefined ? null : { weekday, time }
}

interface Rhythm {
  minDays: number
  recommendedDays: number
  weekday: number | undefined
}

/** The day to aim for after the `previous` visit, and the first that is allowed. Neither lies before `from`. */
export function nextDay(
  previous: string | undefined,
  from: string,
  { minDays, recommendedDays, weekday }: Rhythm,
): { aim: string; earliest: string } {
  const after = (days: number): string =>
    previous && addDays(previous, days) > from ? addDays(previous, days) : from
  const [earliest, due] = [after(minDays), after(recommendedDays)]
  // Several visits a week cannot all fall on one weekday.
  if (weekday === undefined || recommendedDays < WEEK_DAYS) return { aim: due, earliest }
  const ahead = (weekday - weekdayOf(due) + WEEK_DAYS) % WEEK_DAYS
  const before = addDays(due, ahead - WEEK_DAYS)
  return { aim: ahead > WEEK_DAYS / 2 && before >= earliest ? before : addDays(due, ahead), earliest }
}
