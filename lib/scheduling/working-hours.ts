import { weekdayOf } from '@/lib/platform/time/dates'
import { aroundDate, beginningIn, type DayHours, dayHours } from '@/lib/scheduling/day-hours'
import { intersect } from '@/lib/scheduling/intervals'
import { hoursSetFor } from '@/lib/scheduling/opening-hours'
import { rangeOf } from '@/lib/scheduling/time-ranges'
import type { Interval, OpeningRules, Therapist, TimeRange } from '@/lib/scheduling/types'

/** The shifts that are set for a therapist on a date, whatever the salon's hours, or null if she follows those. */
export function shiftsOn({ exceptions, shifts }: Therapist, date: string): TimeRange[] | null {
  return exceptions[date] ?? (shifts && (shifts[weekdayOf(date)] ?? []))
}

export interface TherapistHours {
  /** Her own hours, whatever the salon's, or null if she follows the opening hours. */
  shifts: Interval[] | null
  /** The times at which the salon is open and she is on shift. */
  working: Interval[]
}

/** A therapist's hours on a salon day, in minutes from its date's midnight. */
export function therapistHours(
  rules: OpeningRules,
  therapist: Therapist,
  date: string,
  { span, open }: DayHours = dayHours(rules, date),
): TherapistHours {
  const own = aroundDate(date, (each) => shiftsOn(therapist, each) ?? hoursSetFor(rules, each))
  const shifts = beginningIn(span, own)
  return { shifts: shiftsOn(therapist, date) && shifts, working: intersect(open, shifts) }
}

export function workingRanges(rules: OpeningRules, therapist: Therapist, date: string): TimeRange[] {
  const hours = dayHours(rules, date)
  return intersect(therapistHours(rules, therapist, date, hours).working, [hours.span]).map(rangeOf)
}
