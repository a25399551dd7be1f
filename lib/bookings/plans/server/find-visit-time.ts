import { joinEvening, onCalendar, onSalonDay } from '@/lib/bookings/core/late-evenings'
import { read } from '@/lib/platform/db/read'
import { addDays } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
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
  const aim = onSalonDay(salonRules(salon), wish)
  // The evening before the earliest date may end on it.
  const firstDay = addDays(earliest, -1)
  for (const reach of REACHES) {
    const from = addDays(aim.date, -reach) > firstDay ? addDays(aim.date, -reach) : firstDay
    const to = addDays(aim.date, reach)
    const schedule = await loadSchedule(read, salon, { from, to, now, clientId })
    const free = listFreeDays(schedule, visit, from, to, options).map(joinEvening)
    for (const day of free.filter(({ date }) => date < earliest))
      day.availableSlots = day.availableSlots.filter((time) => onCalendar({ ...day, time }).date >= earliest)

    // Try the wished time by itself first, since the client's usual time need not lie on the grid.
    let candidate: WallClock | undefined = aim
    while (candidate) {
      const tried: WallClock = candidate
      const { date, time } = onCalendar(tried)
      const { conflicts, lines } = planVisit(schedule, visit, date, time, options)
      const [planned] = lines
      if (planned && conflicts.length === 0 && planned.start >= now.getTime()) {
        return { date, time, therapistId: planned.therapistId, isAsWished: tried === aim }
      }
      const day = free.find((each) => each.date === tried.date)
      if (day) day.availableSlots = day.availableSlots.filter((slot) => slot !== tried.time)
      candidate = nearestTimes(free, aim.date, aim.time, 1)[0]
    }
  }
  return { ...wish, therapistId: null, isAsWished: false }
}
