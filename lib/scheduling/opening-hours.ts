import { weekdayOf } from '@/lib/platform/time/dates'
import { mergeRanges } from '@/lib/scheduling/time-ranges'
import type { OpeningRules, TimeRange } from '@/lib/scheduling/types'

/** The opening hours that are set for a date, in order. The last may end the next morning. A holiday has none. */
export function openRanges(rules: OpeningRules, date: string): TimeRange[] {
  if (rules.isHoliday(date)) return []
  const special = rules.specialHours.findLast(({ from, to }) => from <= date && date <= to)
  return mergeRanges((special?.hours ?? rules.openingHours)[weekdayOf(date)] ?? [])
}
