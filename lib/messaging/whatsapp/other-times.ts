import { toMinutes } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { nearestTimes } from '@/lib/scheduling/nearest-times'
import type { FreeDay } from '@/lib/scheduling/types'

const PROPOSED = 3

/** Picks other times to propose: on each of the nearest days the closest to the booked one, without overlapping it. */
export function otherTimes(
  days: FreeDay[],
  { date, time, duration }: WallClock & { duration: number },
): WallClock[] {
  const onePerDay = days.map((day) => {
    const apart = day.availableSlots.filter(
      (slot) => day.date !== date || Math.abs(toMinutes(slot) - toMinutes(time)) >= duration,
    )
    const closest = nearestTimes([{ ...day, availableSlots: apart }], date, time, 1)
    return { ...day, availableSlots: closest.map((start) => start.time) }
  })
  return nearestTimes(onePerDay, date, time, PROPOSED)
}
