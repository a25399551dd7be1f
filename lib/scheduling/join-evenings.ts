import { LATEST_END, mergeRanges } from '@/lib/scheduling/time-ranges'
import type { TimeRange, WeeklyHours } from '@/lib/scheduling/types'

/**
 * Rewrites 20:00–24:00 followed by 00:00–02:00 as 20:00–02:00. A holiday or a day off then takes away the evening
 * that begins on it, and leaves the one before whole.
 */
export function joinEvenings(week: WeeklyHours): WeeklyHours {
  const days = week.map(mergeRanges)
  const restOfEvening = (weekday: number): TimeRange | undefined => {
    const [last, first] = [days[weekday % 7]?.at(-1), days[(weekday + 1) % 7]?.[0]]
    if (last?.end !== '24:00' || first?.start !== '00:00') return undefined
    return first.end <= LATEST_END && first.end < last.start ? first : undefined
  }
  return days.map((ranges, weekday) => {
    const [rest, given] = [restOfEvening(weekday), restOfEvening(weekday + 6)]
    if (!rest && !given) return week[weekday] ?? []
    return ranges
      .filter((range) => range !== given)
      .map((range) => (rest && range.end === '24:00' ? { start: range.start, end: rest.end } : range))
  })
}
