import { readBookingRow } from '@/lib/bookings/core/server/get-booking'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { AppError, found } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { storedPlaces } from '../places'
import type { Course } from '../schemas'
import { type CourseRow, countedVisits, getCourse, readCourseRow, roomIn } from './read-course'
import { settleCourse } from './settle-course'

/** Joining or leaving changes a booking's price, so it is an edit of the booking. */
async function logOnBooking(tx: Transaction, actor: Actor, id: number, isInCourse: boolean): Promise<void> {
  await tx.booking.update({ where: { id }, data: { version: { increment: 1 } } })
  await recordChange(tx, actor, {
    entity: 'booking',
    entityId: id,
    action: 'updated',
    before: { isInCourse: !isInCourse },
    after: { isInCourse },
  })
}

export function assertRoom(course: CourseRow, wanted: number): void {
  const count = roomIn(course)
  if (wanted <= count) return
  const message =
    course.status !== 'open' ? phrase('courses.errors.closed') : phrase('courses.errors.noRoom', { count })
  throw new AppError('conflict', { message })
}

export async function addVisits(
  tx: Transaction,
  actor: Actor,
  id: number,
  bookingIds: number[],
): Promise<void> {
  const course = await readCourseRow(tx, id)
  const newIds = bookingIds.filter(
    (each) => !countedVisits(course).some(({ booking }) => booking.id === each),
  )
  assertRoom(course, newIds.length)
  for (const bookingId of newIds) {
    const booking = await readBookingRow(tx, bookingId)
    const treatment = booking.treatments.find(({ serviceId }) => serviceId === course.serviceId)
    if (!treatment || booking.clientId !== course.clientId || booking.status === 'cancelled') {
      throw new AppError('conflict', { message: phrase('courses.errors.notHers') })
    }
    if (storedPlaces(booking).some(({ serviceId }) => serviceId === course.serviceId)) {
      throw new AppError('conflict', { message: phrase('courses.errors.inAnother') })
    }
    await tx.courseVisit.create({ data: { courseId: id, bookingId, singlePriceCents: treatment.priceCents } })
    await logOnBooking(tx, actor, bookingId, true)
  }
  await settleCourse(tx, id)
}

export async function removeVisits(
  tx: Transaction,
  actor: Actor,
  id: number,
  bookingIds: number[],
): Promise<void> {
  await settleCourse(tx, id, bookingIds)
  for (const bookingId of bookingIds) await logOnBooking(tx, actor, bookingId, false)
}

export function attachVisit(id: number, bookingId: number, actor: Actor, locale: Locale): Promise<Course> {
  return write(async (tx) => {
    await addVisits(tx, actor, id, [bookingId])
    return getCourse(id, locale, tx)
  })
}

export function detachVisit(id: number, bookingId: number, actor: Actor, locale: Locale): Promise<Course> {
  return write(async (tx) => {
    found(await tx.courseVisit.findFirst({ where: { courseId: id, bookingId } }))
    await removeVisits(tx, actor, id, [bookingId])
    return getCourse(id, locale, tx)
  })
}
