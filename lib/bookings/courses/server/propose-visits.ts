import { newVisit } from '@/lib/bookings/core/arrange-visit'
import { toLineToPlan } from '@/lib/bookings/core/server/resolve-visit'
import { countingAsVisit } from '@/lib/bookings/core/server/visit-filters'
import { read } from '@/lib/platform/db/read'
import { found } from '@/lib/platform/http/errors'
import { addDays, weekdayOf } from '@/lib/platform/time/dates'
import { toWallClock, type WallClock } from '@/lib/platform/time/wall-clock'
import { priceList } from '@/lib/salon/catalog/server/public-catalog'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { listFreeDays } from '@/lib/scheduling/free-times'
import { nearestTimes } from '@/lib/scheduling/nearest-times'
import { planVisit } from '@/lib/scheduling/plan-visit'
import type { LineToPlan } from '@/lib/scheduling/types'
import { habitOf, mostFrequent, nextDay } from '../habit'
import type { Proposal, ProposalQuery, ProposedVisit } from '../schemas'
import { readCourseRow, roomIn } from './read-course'
import { readSessionsOf } from './read-sessions'

/** How many days around the wish each search covers. The first mostly suffices; the last outlasts a summer break. */
const REACHES = [0, 6, 60]

interface VisitSearch {
  salon: Salon
  line: LineToPlan
  usualTherapistId: number | undefined
  clientId: number
  now: Date
}

/** Finds a time for one visit: the wished one if it is free, else the nearest from `earliest` on. */
async function findVisitTime(
  { salon, line, usualTherapistId, clientId, now }: VisitSearch,
  wish: WallClock,
  earliest: string,
): Promise<ProposedVisit> {
  const options = { staff: true, preferredTherapistIds: usualTherapistId ? [usualTherapistId] : [] }
  for (const reach of REACHES) {
    const from = addDays(wish.date, -reach) > earliest ? addDays(wish.date, -reach) : earliest
    const to = addDays(wish.date, reach)
    const schedule = await loadSchedule(read, salon, { from, to, now, clientId })
    const free = listFreeDays(schedule, [line], from, to, options)

    // Try the wished time by itself first, since the client's usual time need not lie on the grid.
    let candidate: WallClock | undefined = wish
    while (candidate) {
      const { date, time }: WallClock = candidate
      const { conflicts, lines } = planVisit(schedule, [line], date, time, options)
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

/** How many past visits decide a client's habit: enough to show one, and few enough to follow a new one. */
const HABIT_VISITS = 12
const TIME_WITHOUT_HABIT = '12:00'

/** Proposes a free time for each visit that is not booked yet. No time is held. */
export async function proposeVisits(id: number, query: ProposalQuery, now: Date): Promise<Proposal> {
  const salon = await loadSalon()
  const course = await readCourseRow(read, id)
  const wallClock = (instant: Date): WallClock => toWallClock(instant.getTime(), salon.settings.timeZone)
  const history = await read.booking.findMany({
    where: { clientId: course.clientId, ...countingAsVisit(now) },
    select: { startsAt: true, lines: { select: { serviceId: true, therapistId: true } } },
    orderBy: { startsAt: 'desc' },
    take: HABIT_VISITS,
  })
  const lines = history.flatMap((booking) => booking.lines)
  const alike = lines.filter(({ serviceId }) => serviceId === course.serviceId)
  const search: VisitSearch = {
    salon,
    now,
    line: toLineToPlan(salon, found(newVisit(priceList(salon), [course.serviceId])[0]), undefined),
    usualTherapistId: mostFrequent((alike.length > 0 ? alike : lines).map((each) => each.therapistId)),
    clientId: course.clientId,
  }

  const usual = habitOf(history.map(({ startsAt }) => wallClock(startsAt)))
  const today = wallClock(now).date
  // The plan follows her last session of the service, which may be a single one or belong to an earlier course.
  const last = (await readSessionsOf(read, course, now)).at(-1)
  let previous = last && wallClock(last.startsAt).date
  let weekday = query.date ? weekdayOf(query.date) : usual?.weekday
  let time = query.time ?? usual?.time
  const visits: ProposedVisit[] = []
  while (visits.length < roomIn(course)) {
    const asked = visits.length === 0 ? query.date : undefined
    const { aim, earliest } = nextDay(previous, asked ? today : addDays(today, 1), { ...course, weekday })
    const wish = { date: asked && asked >= earliest ? asked : aim, time: time ?? TIME_WITHOUT_HABIT }
    const visit = await findVisitTime(search, wish, earliest)
    // A client without a habit takes it from her first visit.
    visits.push(time ? visit : { ...visit, isAsWished: visit.therapistId !== null })
    weekday ??= weekdayOf(visit.date)
    time ??= visit.time
    previous = visit.date
  }
  return { usual, visits }
}
