import { daysBetween, toMinutes } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import type { FreeDay } from '@/lib/scheduling/types'

/**
 * The free times closest to a wish, in chronological order. The same day comes first, then the nearest days,
 * each by closeness to the wished time of day. A tie goes to the earlier time.
 */
export function nearestTimes(days: FreeDay[], date: string, time: string, count: number): WallClock[] {
  const wished = toMinutes(time)
  return days
    .flatMap((day) => {
      const daysAway = Math.abs(daysBetween(date, day.date))
      return day.availableSlots.map((slot) => ({
        option: { date: day.date, time: slot },
        daysAway,
        minutesAway: Math.abs(toMinutes(slot) - wished),
      }))
    })
    .sort(
      (a, b) =>
        a.daysAway - b.daysAway || a.minutesAway - b.minutesAway || chronologically(a.option, b.option),
    )
    .slice(0, count)
    .map(({ option }) => option)
    .sort(chronologically)
}

function chronologically(a: WallClock, b: WallClock): number {
  return daysBetween(b.date, a.date) || toMinutes(a.time) - toMinutes(b.time)
}
