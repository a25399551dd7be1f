import { read } from '@/lib/platform/db/read'
import { addDays } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { listFreeDays } from '@/lib/scheduling/free-times'
import { overlaps } from '@/lib/scheduling/intervals'
import { nearestTimes } from '@/lib/scheduling/nearest-times'
import { planVisit } from '@/lib/scheduling/plan-visit'
import type { Interval, LineToPlan } from '@/lib/scheduling/types'
import type { ProposedVisit } from '../schemas'

/** How many days around the wish each search covers. The first mostly suffices; the last outlasts a summer break. */
const REACHES = [0, 6, 60]

export interface VisitSearch {
  salon: Salon
  line: LineToPlan
  usualTherapistId: number | undefined
  /** The client's other bookings, since she cannot be in two rooms at once. */
  busy: Interval[]
  now: Date
}

/** Finds a time for one visit: the wished one if it is free, else the nearest from `earliest` on. */
export async function findVisitTime(
  { salon, line, usualTherapistId, busy, now }: VisitSearch,
  wish: WallClock,
  earliest: string,
): Promise<ProposedVisit> {
  const options = { staff: true, preferredTherapistIds: usualTherapistId ? [usualTherapistId] : [] }
  for (const reach of REACHES) {
    const from = addDays(wish.date, -reach) > earliest ? addDays(wish.date, -reach) : earliest
    const to = addDays(wish.date, reach)
    const schedule = await loadSchedule(read, salon, { from, to, now })
    const free = listFreeDays(schedule, [line], from, to, options)

    // Try the wished time by itself first, since the client's usual time need not lie on the grid.
    let candidate: WallClock | undefined = wish
    while (candidate) {
      const { date, time }: WallClock = candidate
      const { conflicts, lines } = planVisit(schedule, [line], date, time, options)
      const [planned] = lines
      const isFree = planned && conflicts.length === 0 && planned.start >= now.getTime()
      if (isFree && !busy.some((other) => overlaps(other, planned))) {
        return { date, time, therapistId: planned.therapistId, isAsWished: candidate === wish }
      }
      const day = free.find((each) => each.date === date)
      if (day) day.availableSlots = day.availableSlots.filter((slot) => slot !== time)
      candidate = nearestTimes(free, wish.date, wish.time, 1)[0]
    }
  }
  return { ...wish, therapistId: null, isAsWished: false }
}
