import { toInstant, toWallClock } from '@/lib/platform/time/wall-clock'
import { dayHours, fromDayTime, toDayTime } from '@/lib/scheduling/day-hours'
import type { Interval, OpeningRules } from '@/lib/scheduling/types'

/** The date of the salon day to which an instant belongs. */
export function salonDateAt(rules: OpeningRules, instant: Date | number): string {
  return toDayTime(rules, toWallClock(Number(instant), rules.timeZone)).date
}

/** The time that belongs to the salon days from `from` to `to`, as instants. */
export function spanOfDays(rules: OpeningRules, from: string, to = from): Interval {
  const instantOf = (day: string, side: keyof Interval): number => {
    const { date, time } = fromDayTime({ date: day, minutes: dayHours(rules, day).span[side] })
    return toInstant(date, time, rules.timeZone)
  }
  return { start: instantOf(from, 'start'), end: instantOf(to, 'end') }
}
