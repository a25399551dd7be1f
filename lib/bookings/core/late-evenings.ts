// Whoever chooses a time sees an evening whole. Its times run on past 24:00, so that 25:00 on Tuesday is Wednesday's
// 01:00. They still sort as text, and are turned back into calendar times before they are shown or sent.
import { DAY_MINUTES, toMinutes, toTime } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { fromDayTime, toDayTime } from '@/lib/scheduling/day-hours'
import { nearestTimes } from '@/lib/scheduling/nearest-times'
import type { OfferedDay, OfferedTimes, OpeningRules } from '@/lib/scheduling/types'

/** The times of a salon day: without those that end the evening before, and with those that end its own. */
export function joinEvening(day: OfferedDay): OfferedDay {
  const { date, dayStart = '00:00', afterMidnight } = day
  const joined = (list: keyof OfferedTimes): string[] => [
    ...(day[list] ?? []).filter((time) => time >= dayStart),
    ...(afterMidnight?.[list] ?? []).map((time) => toTime(toMinutes(time) + DAY_MINUTES)),
  ]
  return { date, availableSlots: joined('availableSlots'), recommended: joined('recommended') }
}

/** Turns a salon day and one of its times into the date and time on the calendar. */
export function onCalendar({ date, time }: WallClock): WallClock {
  return fromDayTime({ date, minutes: toMinutes(time) })
}

/** Turns a date and time on the calendar into the salon day and its time. */
export function onSalonDay(rules: OpeningRules, start: WallClock): WallClock {
  const { date, minutes } = toDayTime(rules, start)
  return { date, time: toTime(minutes) }
}

/** The free times closest to a wish, where 23:30 is close to 00:00. The wish and the result are calendar times. */
export function nearestStarts(
  rules: OpeningRules,
  days: OfferedDay[],
  wish: WallClock,
  count: number,
): WallClock[] {
  const { date, time } = onSalonDay(rules, wish)
  return nearestTimes(days.map(joinEvening), date, time, count).map(onCalendar)
}
