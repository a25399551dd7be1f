import { isSame } from '@/lib/platform/audit/is-same'
import type { Prisma, Transaction } from '@/lib/platform/db/types'
import { addDays } from '@/lib/platform/time/dates'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { shareOf, type StoredPlace, storedPlaces } from '../places'
import { countedVisits } from './read-course'

const WITH_BOOKINGS = {
  visits: { include: { booking: { include: { treatments: true } } } },
} satisfies Prisma.CourseInclude
type CourseRow = Prisma.CourseGetPayload<{ include: typeof WITH_BOOKINGS }>
type Visit = CourseRow['visits'][number]

/** With a place, the treatment carries its share of the course price; without one, its own price again. */
async function storePlace(
  tx: Transaction,
  course: CourseRow,
  { booking, singlePriceCents }: Visit,
  place: StoredPlace | undefined,
): Promise<void> {
  const before = storedPlaces(booking)
  const others = before.filter(({ courseId }) => courseId !== course.id)
  const coursePlaces = [...others, ...(place ? [place] : [])].sort((a, b) => a.courseId - b.courseId)
  // Such as a visit cancelled long ago, whose price is no longer this course's business.
  if (!place && others.length === before.length) return
  if (!isSame(coursePlaces, before)) {
    await tx.booking.update({ where: { id: booking.id }, data: { coursePlaces }, select: { id: true } })
  }
  const treatments = booking.treatments
    .filter(({ serviceId }) => serviceId === course.serviceId)
    .sort((a, b) => a.position - b.position)
  for (const [index, { id, priceCents: booked }] of treatments.entries()) {
    const priceCents =
      place && index === 0 ? shareOf(course.priceCents, course.visitCount, place.number) : singlePriceCents
    if (priceCents !== booked) await tx.bookedTreatment.update({ where: { id }, data: { priceCents } })
  }
}

/**
 * Works out all that follows from a course's bookings: each one's place and price, and the course's status and
 * due date. Call it in the transaction that changes any of them. `leavingIds` are taken out of the course.
 */
export async function settleCourse(tx: Transaction, id: number, leavingIds: number[] = []): Promise<void> {
  const { timeZone } = (await loadSalon(tx)).settings
  const dayOf = (instant: Date): string => dateAt(instant, timeZone)
  const course = await tx.course.findUniqueOrThrow({ where: { id }, include: WITH_BOOKINGS })
  const { serviceId, visitCount, minDays } = course
  const counted = countedVisits(course).filter(({ bookingId }) => !leavingIds.includes(bookingId))
  const dates = counted.map(({ booking }) => dayOf(booking.startsAt))

  for (const visit of course.visits) {
    const index = counted.indexOf(visit)
    const place = {
      ...{ courseId: id, serviceId, visitCount, minDays, singlePriceCents: visit.singlePriceCents },
      number: index + 1,
      otherDates: dates.filter((_, other) => other !== index),
    }
    await storePlace(tx, course, visit, index < 0 ? undefined : place)
  }
  if (leavingIds.length > 0) {
    await tx.courseVisit.deleteMany({ where: { courseId: id, bookingId: { in: leavingIds } } })
  }

  const done = counted.filter(({ booking }) => booking.status === 'completed').length
  const status = done >= visitCount ? 'completed' : course.status === 'ended' ? 'ended' : 'open'
  const last = dates.at(-1)
  const nextDue = last ? addDays(last, course.recommendedDays) : dayOf(course.createdAt)
  const dueOn = status === 'open' && counted.length < visitCount ? nextDue : null
  await tx.course.update({ where: { id }, data: { status, dueOn, version: { increment: 1 } } })
}
