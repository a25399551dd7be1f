import { addDays, daysBetween } from '@/lib/platform/time/dates'

/** The date `weeks` after a visit, on the same weekday. For a past visit, the weeks since then are added. */
export function dateInWeeks(visitDate: string, weeks: number, today: string): string {
  const weeksSince = Math.max(0, Math.floor(daysBetween(visitDate, today) / 7))
  return addDays(visitDate, (weeksSince + weeks) * 7)
}
