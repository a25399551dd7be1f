import { read } from '@/lib/platform/db/read'
import { addDays } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { listFreeDays } from '@/lib/scheduling/free-times'
import { nearestTimes } from '@/lib/scheduling/nearest-times'
import { planVisit } from '@/lib/scheduling/plan-visit'
import type { LineToPlan } from '@/lib/scheduling/types'
import type { ProposedVisit } from '../schemas'

/** How many days around the wish each search covers. The first mostly suffices; the last outlasts a summer break. */
const REACHES = [0, 6, 60]

export interface VisitSearch {
  salon: Salon
  lines: LineToPlan[]
  usualTherapistId?: number
  clientId: number
  now: Date
}

/** Finds a time for one visit: the wished one if it is free, else the nearest from `earliest` on. */
export async function findVisitTime(
  { salon, lines: visit, usualTherapistId, clientId, now }: VisitSearch,
  wish: WallClock,
  earliest: string,
): Promise<ProposedVisit> {
  const options = {
    staff: true,
    preferredTherapistIds: usualTherapistId ? visit.map(() => usualTherapistId) : [],
  }
  for (const reach of REACHES) {
    const from = addDays(wish.date, -reach) > earliest ? addDays(wish.date, -reach) : earliest
    const to = addDays(wish.date, reach)
    const schedule = await loadSchedule(read, salon, { from, to, now, clientId })
    const free = listFreeDays(schedule, visit, from, to, options)

    // Try the wished time by itself first, since the client's usual time need not lie on the grid.
    let candidate: WallClock | undefined = wish
    while (candidate) {
      const { date, time }: WallClock = candidate
      const { conflicts, lines } = planVisit(schedule, visit, date, time, options)
      const [planned] = lines
      if (planned && conflicts.length === 0 && planned.start >= now.getTime()) {
        return { date, time, therapistId: planned.therapistId, isAsWished: candidate === wish }
      }
      const day = free.find((each) => each.date === date)
      if (day) day.availableSlots = day.availableSlots.filter((slot) => slot !== time)
      candidate = nearestTimes(free, wish.date, wish.time, 1)[0]
    }
  }
  return { ...wish, therapistId: null, isAsWished: false }
}
