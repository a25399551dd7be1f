import { weekdayOf } from '@/lib/platform/time/dates'
import { mergeRanges } from '@/lib/scheduling/time-ranges'
import type { OpeningRules, TimeRange } from '@/lib/scheduling/types'

/** When the salon is open on a date, in order. Empty on a closed day or a holiday. */
export function openRanges(rules: OpeningRules, date: string): TimeRange[] {
  if (rules.isHoliday(date)) return []
  const special = rules.specialHours.findLast(({ from, to }) => from <= date && date <= to)
  return mergeRanges((special?.hours ?? rules.openingHours)[weekdayOf(date)] ?? [])
}
