import { WEEK_FROM_MONDAY } from '@/lib/platform/time/dates'
import { joinEvenings } from '@/lib/scheduling/join-evenings'
import { mergeRanges, rangesText } from '@/lib/scheduling/time-ranges'
import type { WeeklyHours } from '@/lib/scheduling/types'

export interface DayGroup {
  /** Weekdays; 0 is Sunday. */
  from: number
  to: number
  /** Such as 10:00–20:00; empty when closed. */
  hours: string
}

/** Joins neighbouring days with the same hours, across the weekend too: Saturday to Thursday. */
export function groupHours(week: WeeklyHours): DayGroup[] {
  const days = joinEvenings(week)
  const hoursOn = (weekday: number): string => rangesText(mergeRanges(days[weekday % 7] ?? []))
  const first = WEEK_FROM_MONDAY.find((day) => hoursOn(day) && hoursOn(day) !== hoursOn(day + 6)) ?? 1
  const groups: DayGroup[] = []
  for (let day = first; day < first + 7; day++) {
    const last = groups.at(-1)
    if (last?.hours === hoursOn(day)) last.to = day % 7
    else groups.push({ from: day % 7, to: day % 7, hours: hoursOn(day) })
  }
  return groups
}
