// A salon day is a date with the evening that began on it. Here its times are minutes from that date's midnight.
import { addDays, DAY_MINUTES, toMinutes } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { intersect, united } from '@/lib/scheduling/intervals'
import { hoursSetFor } from '@/lib/scheduling/opening-hours'
import { clockTime, LATEST_END, minutesOf } from '@/lib/scheduling/time-ranges'
import type { Interval, OpeningRules, TimeRange } from '@/lib/scheduling/types'

/** The ranges of a date and of its two neighbours, joined across midnight. */
export function aroundDate(date: string, rangesOn: (date: string) => TimeRange[]): Interval[] {
  return united(
    [-1, 0, 1].flatMap((days) =>
      rangesOn(addDays(date, days))
        .map(minutesOf)
        .map(({ start, end }) => ({ start: start + days * DAY_MINUTES, end: end + days * DAY_MINUTES })),
    ),
  )
}

/** Where one salon day gives way to the next: at midnight or, after a late evening, at 06:00 or the next opening. */
function turnOfDay(open: Interval[], midnight: number): number {
  const latest = midnight + toMinutes(LATEST_END)
  const evening = open.findIndex(({ start, end }) => start < midnight && midnight < end && end <= latest)
  return evening < 0 ? midnight : Math.min(latest, open[evening + 1]?.start ?? latest)
}

/** The hours that fall into a span. One that outlasts it is kept whole, since a visit may run on into the next day. */
export function beginningIn(span: Interval, hours: Interval[]): Interval[] {
  return intersect(hours, [{ start: span.start, end: Infinity }]).filter(({ start }) => start < span.end)
}

export interface DayHours {
  /** The minutes that belong to this salon day. They are 0 to 1440 unless an evening runs past midnight. */
  span: Interval
  open: Interval[]
}

export function dayHours(rules: OpeningRules, date: string): DayHours {
  const open = aroundDate(date, (each) => hoursSetFor(rules, each))
  const span = { start: turnOfDay(open, 0), end: turnOfDay(open, DAY_MINUTES) }
  return { span, open: beginningIn(span, open) }
}

export interface DayTime {
  /** The date of the salon day. */
  date: string
  minutes: number
}

/** The salon day to which a time belongs. 01:00 can be the 25th hour of the day before. */
export function toDayTime(rules: OpeningRules, { date, time }: WallClock): DayTime {
  const minutes = toMinutes(time)
  const isLateEvening = time < LATEST_END && minutes < dayHours(rules, date).span.start
  return isLateEvening ? { date: addDays(date, -1), minutes: minutes + DAY_MINUTES } : { date, minutes }
}

export function fromDayTime({ date, minutes }: DayTime): WallClock {
  return { date: minutes < DAY_MINUTES ? date : addDays(date, 1), time: clockTime(minutes) }
}
