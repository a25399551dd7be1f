import { recalculateCourse } from '@/lib/bookings/core/server/commit/recalculate-course'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import { AppError, assertCurrent } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { isOpen } from '@/lib/scheduling/booking-status'
import type { Course, CourseUpdate } from '../schemas'
import { removeVisits } from './course-visits'
import { countedVisits, getCourse, readCourseRow } from './read-course'

/** Ends a course early, or takes that back. Visits still ahead stay booked, as single ones. */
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

    const aheadIds = countedVisits(course)
      .filter(({ booking }) => isOpen(booking) && booking.startsAt > actor.now)
      .map(({ booking }) => booking.id)
    await tx.course.update({ where: { id }, data: { status } })
    if (status === 'ended') await removeVisits(tx, actor, id, aheadIds)
    await recalculateCourse(tx, id)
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
