import { termsOf } from '@/lib/bookings/core/server/line-terms'
import { toLineToPlan } from '@/lib/bookings/core/server/resolve-visit'
import { read } from '@/lib/platform/db/read'
import { found } from '@/lib/platform/http/errors'
import { addDays, weekdayOf } from '@/lib/platform/time/dates'
import { toWallClock, type WallClock } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { HOLDS_TIME } from '@/lib/scheduling/booking-status'
import { habitOf, mostFrequent, nextDay } from '../habit'
import type { Proposal, ProposalQuery, ProposedVisit } from '../schemas'
import { findVisitTime, type VisitSearch } from './find-visit-time'
import { countedVisits, readCourseRow, roomIn } from './read-course'

/** How many past visits decide a client's habit: enough to show one, and few enough to follow a new one. */
const HABIT_VISITS = 12
const MAX_UPCOMING = 200
const TIME_WITHOUT_HABIT = '12:00'

/** Proposes a free time for each visit that is not booked yet. No time is held. */
export async function proposeVisits(id: number, query: ProposalQuery, now: Date): Promise<Proposal> {
  const salon = await loadSalon()
  const course = await readCourseRow(read, id)
  const wallClock = (instant: Date): WallClock => toWallClock(instant.getTime(), salon.settings.timeZone)
  const hers = { clientId: course.clientId, status: HOLDS_TIME.negated }
  const history = await read.booking.findMany({
    where: hers,
    select: { startsAt: true, lines: { select: { serviceId: true, therapistId: true } } },
    orderBy: { startsAt: 'desc' },
    take: HABIT_VISITS,
  })
  const upcoming = await read.booking.findMany({
    where: { ...hers, endsAt: { gt: now } },
    select: { startsAt: true, endsAt: true },
    orderBy: { startsAt: 'asc' },
    take: MAX_UPCOMING,
  })
  const lines = history.flatMap((booking) => booking.lines)
  const alike = lines.filter(({ serviceId }) => serviceId === course.serviceId)
  const search: VisitSearch = {
    salon,
    now,
    line: toLineToPlan(
      salon,
      termsOf(found(salon.services.find(({ id }) => id === course.serviceId))),
      undefined,
    ),
    usualTherapistId: mostFrequent((alike.length > 0 ? alike : lines).map((each) => each.therapistId)),
    busy: upcoming.map(({ startsAt, endsAt }) => ({ start: startsAt.getTime(), end: endsAt.getTime() })),
  }

  const usual = habitOf(history.map(({ startsAt }) => wallClock(startsAt)))
  const today = wallClock(now).date
  const last = countedVisits(course).at(-1)
  let previous = last && wallClock(last.booking.startsAt).date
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
