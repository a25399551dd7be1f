import { weekdayOf } from '@/lib/platform/time/dates'
import { openRanges } from '@/lib/scheduling/opening-hours'
import { intersectRanges, mergeRanges } from '@/lib/scheduling/time-ranges'
import type { OpeningRules, Therapist, TimeRange } from '@/lib/scheduling/types'

/** The times at which the salon is open and the therapist is on shift. */
export function workingRanges(rules: OpeningRules, therapist: Therapist, date: string): TimeRange[] {
  return withinShifts(openRanges(rules, date), shiftsOn(therapist, date))
}

/** A therapist's own hours on a date, whatever the salon's, or null if she follows the opening hours. */
export function shiftsOn({ exceptions, shifts }: Therapist, date: string): TimeRange[] | null {
  const ranges = exceptions[date] ?? (shifts && (shifts[weekdayOf(date)] ?? []))
  return ranges && mergeRanges(ranges)
}

export function withinShifts(open: TimeRange[], shifts: TimeRange[] | null): TimeRange[] {
  return shifts ? intersectRanges(open, shifts) : open
}
