import {
  type Billing,
  type CoursePlace,
  isDone,
  needsPlace,
  servicesOf,
  storedPlaces,
  withShare,
} from '@/lib/bookings/courses/places'
import { readSessionsOf } from '@/lib/bookings/courses/server/read-sessions'
import { isSame } from '@/lib/platform/audit/is-same'
import type { Prisma, Transaction } from '@/lib/platform/db/types'
import { addDays } from '@/lib/platform/time/dates'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { hasLapsed } from '@/lib/scheduling/booking-status'
import { type BookingRow, byPosition } from '../present-booking'

const WITH_BOOKINGS = {
  visits: { include: { booking: { include: { lines: true } } } },
} satisfies Prisma.CourseInclude
type CourseRow = Prisma.CourseGetPayload<{ include: typeof WITH_BOOKINGS }>

/**
 * Stores a booking's place in a course. Its lines of the course's services then carry a share of the price.
 * A missed visit may have no place, and still keeps the share at which it was booked.
 */
async function storePlace(
  tx: Transaction,
  course: CourseRow,
  booking: BookingRow,
  { place, isMissed, isLeaving }: { place: CoursePlace | undefined; isMissed: boolean; isLeaving: boolean },
): Promise<void> {
  const before = storedPlaces(booking)
  const others = before.filter(({ courseId }) => courseId !== course.id)
  const coursePlaces = [...others, ...(place ? [place] : [])].sort((a, b) => a.courseId - b.courseId)
  if (!isSame(coursePlaces, before)) {
    await tx.booking.update({ where: { id: booking.id }, data: { coursePlaces }, select: { id: true } })
  }
  const { currency } = (await loadSalon(tx)).settings
  const lines = byPosition(booking.lines)
  const unshared = lines.map((line) => ({
    ...line,
    courseShareMills: null as number | null,
    isPrepaid: false,
  }))
  const hasShare = place !== undefined || (isMissed && !isLeaving)
  const priced = hasShare
    ? withShare(unshared, course, place?.number ?? course.visitCount, currency)
    : unshared
  for (const [index, line] of lines.entries()) {
    // A line keeps the share of another course in which the visit has a place, or in which it was missed.
    if (others.flatMap(servicesOf).includes(line.serviceId)) continue
    if (isMissed && !servicesOf(course).includes(line.serviceId)) continue
    const { courseShareMills: share, isPrepaid } = priced[index] ?? line
    const courseShareMills = place || share === null ? share : (line.courseShareMills ?? share)
    if (courseShareMills !== line.courseShareMills || isPrepaid !== line.isPrepaid)
      await tx.bookingLine.update({ where: { id: line.id }, data: { courseShareMills, isPrepaid } })
  }
}

/**
 * Works out all that follows from a course's bookings: each one's place and share, and the course's status and
 * due date. The booking `leavingId` is taken out of the course.
 */
export async function recalculateCourse(
  tx: Transaction,
  id: number,
  now: Date,
  leavingId?: number,
): Promise<void> {
  const { timeZone } = (await loadSalon(tx)).settings
  const dayOf = (instant: Date): string => dateAt(instant, timeZone)
  const course = await tx.course.findUniqueOrThrow({ where: { id }, include: WITH_BOOKINGS })
  const { serviceId, visitCount, usedVisits, minDays } = course
  const extraServiceIds = servicesOf(course).slice(1)
  const terms = {
    courseId: id,
    serviceId,
    extraServiceIds,
    billing: course.billing as Billing,
    visitCount,
    minDays,
  }
  const linked = course.visits.map(({ booking }) => booking)
  const placed = linked
    .filter((booking) => booking.id !== leavingId && needsPlace(booking, now))
    .sort((a, b) => Number(a.startsAt) - Number(b.startsAt) || a.id - b.id)

  for (const booking of linked) {
    const number = usedVisits + placed.indexOf(booking) + 1
    const otherDates = placed.filter((other) => other !== booking).map(({ startsAt }) => dayOf(startsAt))
    await storePlace(tx, course, booking, {
      place: placed.includes(booking) ? { ...terms, number, otherDates } : undefined,
      isMissed: booking.cancelReason === 'no-show' || hasLapsed(booking, now),
      isLeaving: booking.id === leavingId,
    })
  }
  if (leavingId) await tx.courseVisit.deleteMany({ where: { courseId: id, bookingId: leavingId } })

  const status =
    usedVisits + placed.filter(isDone).length >= visitCount
      ? 'completed'
      : course.status === 'ended'
        ? 'ended'
        : 'open'
  // She is due after her last session of the service, inside this course or not.
  const sessions = await readSessionsOf(tx, course, now)
  const last = sessions.at(-1)
  const afterLast = last ? addDays(dayOf(last.startsAt), course.recommendedDays) : ''
  const startedOn = dayOf(course.createdAt)
  // A course without a visit is not due before its first day.
  const nextDue = !last || (placed.length === 0 && afterLast < startedOn) ? startedOn : afterLast
  const dueOn = status === 'open' && usedVisits + placed.length < visitCount ? nextDue : null
  const recheckAt = sessions.find((session) => session.status === 'pending')?.endsAt ?? null
  await tx.course.update({ where: { id }, data: { status, dueOn, recheckAt, version: { increment: 1 } } })
}
