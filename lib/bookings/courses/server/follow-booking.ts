import type { Booking } from '@/lib/bookings/core/schemas'
import type { BookingUpdate } from '@/lib/bookings/desk/schemas'
import type { Transaction } from '@/lib/platform/db/types'
import { type PlacedRow, storedPlaces } from '../places'
import { countedVisits, WITH_VISITS } from './read-course'
import { settleCourse } from './settle-course'

/** Each of these treatments joins the client's oldest course for it that has room. One query if there is none. */
export async function joinCourses(
  tx: Transaction,
  { id: bookingId, clientId }: { id: number; clientId: number | null },
  services: { id: number; priceCents: number }[],
): Promise<void> {
  if (clientId === null || services.length === 0) return
  // By the client alone, so that the database cannot choose the index of all open courses.
  const hers = await tx.course.findMany({ where: { clientId }, orderBy: { id: 'asc' } })
  const priceOf = new Map(services.map(({ id, priceCents }) => [id, priceCents]))
  for (const [serviceId, singlePriceCents] of priceOf) {
    // A course has a due date exactly while it is open and has room.
    const course = hers.find((each) => each.serviceId === serviceId && each.dueOn !== null)
    if (!course) continue
    await tx.courseVisit.create({ data: { courseId: course.id, bookingId, singlePriceCents } })
    await settleCourse(tx, course.id)
  }
}

/** For bookings that were only moved or cancelled, given as they were before. No query if none is in a course. */
export async function settleCoursesOf(tx: Transaction, bookings: PlacedRow[]): Promise<void> {
  const ids = new Set(bookings.flatMap(storedPlaces).map(({ courseId }) => courseId))
  for (const id of ids) await settleCourse(tx, id)
}

/** Call once a booking's status, time or treatments are changed, in the same transaction. */
export async function followBooking(
  tx: Transaction,
  before: Pick<Booking, 'id' | 'clientId' | 'status' | 'courses'> & { treatments: { serviceId: number }[] },
  { status = before.status, serviceIds }: Pick<BookingUpdate, 'status' | 'serviceIds'>,
): Promise<void> {
  const bookingId = before.id
  const isRestored = before.status === 'cancelled' && status !== 'cancelled'
  if (before.courses.length === 0 && !isRestored && !serviceIds) return

  const courses = await tx.courseVisit.findMany({
    where: { bookingId },
    select: { course: { include: WITH_VISITS } },
  })
  for (const { course } of courses) {
    const isPlaceGone = course.status !== 'open' || countedVisits(course).length > course.visitCount
    const isLeaving = (isRestored && isPlaceGone) || (serviceIds && !serviceIds.includes(course.serviceId))
    await settleCourse(tx, course.id, isLeaving ? [bookingId] : [])
  }

  const addedIds = serviceIds?.filter((id) => !before.treatments.some(({ serviceId }) => serviceId === id))
  if (!addedIds?.length || status === 'cancelled') return
  const added = await tx.bookedTreatment.findMany({ where: { bookingId, serviceId: { in: addedIds } } })
  await joinCourses(
    tx,
    before,
    added.map(({ serviceId, priceCents }) => ({ id: serviceId, priceCents })),
  )
}
