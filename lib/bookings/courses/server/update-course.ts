import { recalculateCourse } from '@/lib/bookings/core/server/commit/recalculate-course'
import { upcoming } from '@/lib/bookings/core/server/upcoming'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { AppError, assertCurrent } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { isOpen } from '@/lib/scheduling/booking-status'
import { storedPlaces } from '../places'
import type { Course, CourseUpdate } from '../schemas'
import { addVisits, removeVisits } from './course-visits'
import { type CourseRow, getCourse, placedVisits, readCourseRow, roomIn } from './read-course'

/** The ids of her upcoming bookings of the course's service that count towards no course, the next first. */
async function readSinglesAhead(
  tx: Transaction,
  { clientId, serviceId }: CourseRow,
  now: Date,
): Promise<number[]> {
  const bookings = await tx.booking.findMany({
    where: { clientId, ...upcoming(now) },
    select: { id: true, coursePlaces: true, lines: { select: { serviceId: true } } },
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
  })
  const isOfService = (each: { serviceId: number }): boolean => each.serviceId === serviceId
  return bookings
    .filter((booking) => booking.lines.some(isOfService) && !storedPlaces(booking).some(isOfService))
    .map(({ id }) => id)
}

/** Ends a course early, or resumes it. Visits still ahead stay booked: they become single ones, or join it again. */
export function updateCourse(
  id: number,
  update: CourseUpdate,
  actor: Actor,
  locale: Locale,
): Promise<Course> {
  const { status } = update
  return write(async (tx) => {
    const course = await readCourseRow(tx, id)
    assertCurrent(course, update.version)
    if (course.status === 'completed')
      throw new AppError('conflict', { message: phrase('courses.errors.closed') })
    if (course.status === status) return getCourse(id, locale, tx)

    await tx.course.update({ where: { id }, data: { status } })
    if (status === 'ended') {
      const ahead = placedVisits(course).filter((booking) => isOpen(booking) && booking.startsAt > actor.now)
      await removeVisits(
        tx,
        actor,
        id,
        ahead.map((booking) => booking.id),
      )
    } else {
      const singleIds = await readSinglesAhead(tx, course, actor.now)
      await addVisits(tx, actor, id, singleIds.slice(0, roomIn({ ...course, status })))
    }
    await recalculateCourse(tx, id, actor.now)
    await recordChange(tx, actor, {
      entity: 'course',
      entityId: id,
      label: String(id),
      action: 'updated',
      before: { courseStatus: course.status },
      after: { courseStatus: status },
    })
    return getCourse(id, locale, tx)
  })
}
