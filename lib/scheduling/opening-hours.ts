import { weekdayOf } from '@/lib/platform/time/dates'
import { mergeRanges } from '@/lib/scheduling/time-ranges'
import type { OpeningRules, TimeRange } from '@/lib/scheduling/types'

/** The opening hours that are set for a date. The last may end the next morning. A holiday has none. */
export function hoursSetFor(rules: OpeningRules, date: string): TimeRange[] {
  if (rules.isHoliday(date)) return []
  const special = rules.specialHours.findLast(({ from, to }) => from <= date && date <= to)
  return (special?.hours ?? rules.openingHours)[weekdayOf(date)] ?? []
}

/** A date's opening hours for showing: in order, and joined where they touch. */
export function openRanges(rules: OpeningRules, date: string): TimeRange[] {
  return mergeRanges(hoursSetFor(rules, date))
}
