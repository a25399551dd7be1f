import { type CoursePlace, shareOf, storedPlaces } from '@/lib/bookings/courses/places'
import { countedVisits } from '@/lib/bookings/courses/server/read-course'
import { isSame } from '@/lib/platform/audit/is-same'
import type { Prisma, Transaction } from '@/lib/platform/db/types'
import { addDays } from '@/lib/platform/time/dates'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { byPosition } from '../present-booking'

const WITH_BOOKINGS = {
  visits: { include: { booking: { include: { lines: true } } } },
} satisfies Prisma.CourseInclude
type CourseRow = Prisma.CourseGetPayload<{ include: typeof WITH_BOOKINGS }>
type Visit = CourseRow['visits'][number]

/** Stores a visit's place in a course. Its first line of the course's service then carries a share of the price. */
async function storePlace(
  tx: Transaction,
  course: CourseRow,
  { booking }: Visit,
  place: CoursePlace | undefined,
): Promise<void> {
  const before = storedPlaces(booking)
  const others = before.filter(({ courseId }) => courseId !== course.id)
  // A visit that had no place and gets none may since have joined another course, whose share it must keep.
  if (!place && others.length === before.length) return
  const coursePlaces = [...others, ...(place ? [place] : [])].sort((a, b) => a.courseId - b.courseId)
  if (!isSame(coursePlaces, before)) {
    await tx.booking.update({ where: { id: booking.id }, data: { coursePlaces }, select: { id: true } })
  }
  const { currency } = (await loadSalon(tx)).settings
  const lines = byPosition(booking.lines).filter(({ serviceId }) => serviceId === course.serviceId)
  for (const [index, line] of lines.entries()) {
    const courseShareMills =
      place && index === 0 ? shareOf(course.priceMills, course.visitCount, place.number, currency) : null
    if (courseShareMills !== line.courseShareMills)
      await tx.bookingLine.update({ where: { id: line.id }, data: { courseShareMills } })
  }
}

/**
 * Works out all that follows from a course's bookings: each one's place and share, and the course's status and
 * due date. The booking `leavingId` is taken out of the course.
 */
export async function recalculateCourse(tx: Transaction, id: number, leavingId?: number): Promise<void> {
  const { timeZone } = (await loadSalon(tx)).settings
  const dayOf = (instant: Date): string => dateAt(instant, timeZone)
  const course = await tx.course.findUniqueOrThrow({ where: { id }, include: WITH_BOOKINGS })
  const { serviceId, visitCount, minDays } = course
  const counted = countedVisits(course).filter(({ bookingId }) => bookingId !== leavingId)
  const dates = counted.map(({ booking }) => dayOf(booking.startsAt))

  for (const visit of course.visits) {
    const index = counted.indexOf(visit)
    const otherDates = dates.filter((_, other) => other !== index)
    const place = { courseId: id, serviceId, visitCount, minDays, number: index + 1, otherDates }
    await storePlace(tx, course, visit, index < 0 ? undefined : place)
  }
  if (leavingId) await tx.courseVisit.deleteMany({ where: { courseId: id, bookingId: leavingId } })

  const done = counted.filter(({ booking }) => booking.status === 'completed').length
  const status = done >= visitCount ? 'completed' : course.status === 'ended' ? 'ended' : 'open'
  const last = dates.at(-1)
  const nextDue = last ? addDays(last, course.recommendedDays) : dayOf(course.createdAt)
  const dueOn = status === 'open' && counted.length < visitCount ? nextDue : null
  await tx.course.update({ where: { id }, data: { status, dueOn, version: { increment: 1 } } })
}
