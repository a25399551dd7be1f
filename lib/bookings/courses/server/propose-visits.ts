import { newVisit } from '@/lib/bookings/core/arrange-visit'
import { toLineToPlan } from '@/lib/bookings/core/server/resolve-visit'
import { countingAsVisit } from '@/lib/bookings/core/server/visit-filters'
import type { Proposal, ProposalQuery, ProposedVisit } from '@/lib/bookings/plans/schemas'
import { findVisitTime, type VisitSearch } from '@/lib/bookings/plans/server/find-visit-time'
import { read } from '@/lib/platform/db/read'
import { addDays, weekdayOf } from '@/lib/platform/time/dates'
import { toWallClock, type WallClock } from '@/lib/platform/time/wall-clock'
import { priceList } from '@/lib/salon/catalog/server/public-catalog'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { habitOf, mostFrequent, nextDay } from '../habit'
import { servicesOf } from '../places'
import { readCourseRow, roomIn } from './read-course'
import { readSessionsOf } from './read-sessions'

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
  const alike = lines.filter(({ serviceId }) => servicesOf(course).includes(serviceId))
  const search: VisitSearch = {
    salon,
    now,
    lines: newVisit(priceList(salon), servicesOf(course)).map((line) => toLineToPlan(salon, line, undefined)),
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
