import { type CoursePlace, isDone, needsPlace, shareOf, storedPlaces } from '@/lib/bookings/courses/places'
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
 * Stores a booking's place in a course. Its first line of the course's service then carries a share of the price.
 * A missed visit may have no place, and still keeps the share at which it was booked.
 */
async function storePlace(
  tx: Transaction,
  course: CourseRow,
  booking: BookingRow,
  { place, isMissed }: { place: CoursePlace | undefined; isMissed: boolean },
): Promise<void> {
  const before = storedPlaces(booking)
  const others = before.filter(({ courseId }) => courseId !== course.id)
  const coursePlaces = [...others, ...(place ? [place] : [])].sort((a, b) => a.courseId - b.courseId)
  if (!isSame(coursePlaces, before)) {
    await tx.booking.update({ where: { id: booking.id }, data: { coursePlaces }, select: { id: true } })
  }
  // A visit without a place here may since have joined another course, whose share it must keep.
  if (others.some(({ serviceId }) => serviceId === course.serviceId)) return
  const { currency } = (await loadSalon(tx)).settings
  const share = shareOf(course.priceMills, course.visitCount, place?.number ?? course.visitCount, currency)
  const lines = byPosition(booking.lines).filter(({ serviceId }) => serviceId === course.serviceId)
  for (const [index, line] of lines.entries()) {
    const missedShare = isMissed ? (line.courseShareMills ?? share) : null
    const courseShareMills = index > 0 ? null : place ? share : missedShare
    if (courseShareMills !== line.courseShareMills)
      await tx.bookingLine.update({ where: { id: line.id }, data: { courseShareMills } })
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
  const { serviceId, visitCount, minDays } = course
  const linked = course.visits.map(({ booking }) => booking)
  const placed = linked
    .filter((booking) => booking.id !== leavingId && needsPlace(booking, now))
    .sort((a, b) => Number(a.startsAt) - Number(b.startsAt) || a.id - b.id)

  for (const booking of linked) {
    const number = placed.indexOf(booking) + 1
    const otherDates = placed.filter((other) => other !== booking).map(({ startsAt }) => dayOf(startsAt))
    await storePlace(tx, course, booking, {
      place: number > 0 ? { courseId: id, serviceId, visitCount, minDays, number, otherDates } : undefined,
      isMissed: booking.id !== leavingId && (booking.cancelReason === 'no-show' || hasLapsed(booking, now)),
    })
  }
  if (leavingId) await tx.courseVisit.deleteMany({ where: { courseId: id, bookingId: leavingId } })

  const status =
    placed.filter(isDone).length >= visitCount ? 'completed' : course.status === 'ended' ? 'ended' : 'open'
  // She is due after her last session of the service, inside this course or not.
  const sessions = await readSessionsOf(tx, course, now)
  const last = sessions.at(-1)
  const afterLast = last ? addDays(dayOf(last.startsAt), course.recommendedDays) : ''
  const startedOn = dayOf(course.createdAt)
  // A course without a visit is not due before its first day.
  const nextDue = !last || (placed.length === 0 && afterLast < startedOn) ? startedOn : afterLast
  const dueOn = status === 'open' && placed.length < visitCount ? nextDue : null
  const recheckAt = sessions.find((session) => session.status === 'pending')?.endsAt ?? null
  await tx.course.update({ where: { id }, data: { status, dueOn, recheckAt, version: { increment: 1 } } })
}
