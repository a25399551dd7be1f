import { addDays, daysBetween } from '@/lib/platform/time/dates'

/** The visit's weekday, so many weeks on. Weeks that have passed since the visit are not counted. */
export function dateInWeeks(visitDate: string, weeks: number, today: string): string {
  const weeksSince = Math.max(0, Math.floor(daysBetween(visitDate, today) / 7))
  return addDays(visitDate, (weeksSince + weeks) * 7)
}
