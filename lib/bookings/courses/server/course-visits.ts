import { commitBooking } from '@/lib/bookings/core/server/commit/commit-booking'
import { readBookingRow } from '@/lib/bookings/core/server/get-booking'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { AppError, found } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { countsAsVisit } from '@/lib/scheduling/booking-status'
import { hasAllOf, servicesOutside, storedPlaces } from '../places'
import type { Course } from '../schemas'
import { assertRoom, getCourse, placedVisits, readCourseRow } from './read-course'

export async function addVisits(
  tx: Transaction,
  actor: Actor,
  id: number,
  bookingIds: number[],
): Promise<void> {
  const course = await readCourseRow(tx, id)
  const newIds = bookingIds.filter((each) => !placedVisits(course).some((booking) => booking.id === each))
  assertRoom(course, newIds.length)
  for (const bookingId of newIds) {
    const booking = await readBookingRow(tx, bookingId)
    const hasServices = hasAllOf(
      course,
      booking.lines.map(({ serviceId }) => serviceId),
    )
    if (!hasServices || booking.clientId !== course.clientId || !countsAsVisit(booking, actor.now)) {
      throw new AppError('conflict', { message: phrase('courses.errors.notHers') })
    }
    if (!hasAllOf(course, servicesOutside(storedPlaces(booking), booking.lines))) {
      throw new AppError('conflict', { message: phrase('courses.errors.inAnother') })
    }
    await commitBooking(tx, actor, booking, { joinsCourseId: id })
  }
}

export async function removeVisits(
  tx: Transaction,
  actor: Actor,
  id: number,
  bookingIds: number[],
): Promise<void> {
  for (const bookingId of bookingIds) {
    await commitBooking(tx, actor, await readBookingRow(tx, bookingId), { leavesCourseId: id })
  }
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
