import { recalculateCourse } from '@/lib/bookings/core/server/commit/recalculate-course'
import { upcoming } from '@/lib/bookings/core/server/upcoming'
import { isSame } from '@/lib/platform/audit/is-same'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { AppError, assertCurrent, fieldError } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { isOpen } from '@/lib/scheduling/booking-status'
import { hasAllOf, servicesOutside, storedPlaces } from '../places'
import type { Course, CourseUpdate } from '../schemas'
import { agreedTerms, loggedTerms, termColumns } from './agreed-terms'
import { addVisits, removeVisits } from './course-visits'
import { type CourseRow, getCourse, placedVisits, readCourseRow, roomIn, storedTerms } from './read-course'

/** The ids of her upcoming bookings of the course's services that count towards no course, the next first. */
async function readSinglesAhead(tx: Transaction, course: CourseRow, now: Date): Promise<number[]> {
  const bookings = await tx.booking.findMany({
    where: { clientId: course.clientId, ...upcoming(now) },
    select: { id: true, coursePlaces: true, lines: { select: { serviceId: true } } },
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
  })
  return bookings
    .filter((booking) => hasAllOf(course, servicesOutside(storedPlaces(booking), booking.lines)))
    .map(({ id }) => id)
}

/** Visits still ahead stay booked when a course ends or resumes: they become single ones, or join it again. */
async function followStatus(tx: Transaction, actor: Actor, course: CourseRow): Promise<void> {
  if (course.status === 'ended') {
    const ahead = placedVisits(course).filter((booking) => isOpen(booking) && booking.startsAt > actor.now)
    return removeVisits(
      tx,
      actor,
      course.id,
      ahead.map(({ id }) => id),
    )
  }
  const singleIds = await readSinglesAhead(tx, course, actor.now)
  return addVisits(tx, actor, course.id, singleIds.slice(0, roomIn(course)))
}

/** Corrects a course's terms, ends it early, or resumes it. */
export function updateCourse(
  id: number,
  update: CourseUpdate,
  actor: Actor,
  locale: Locale,
): Promise<Course> {
  return write(async (tx) => {
    const course = await readCourseRow(tx, id)
    const { version, status = course.status, ...named } = update
    assertCurrent(course, version)
    if (update.status && course.status === 'completed')
      throw new AppError('conflict', { message: phrase('courses.errors.closed') })
    const salon = await loadSalon(tx)
    const was = storedTerms(course)
    // Terms that the update leaves alone are not checked, since the salon's currency may have changed since.
    const terms = Object.keys(named).length > 0 ? agreedTerms(salon, was, named) : was
    const count = terms.usedVisits + placedVisits(course).length
    if (count > terms.visitCount) {
      const field = terms.usedVisits > was.usedVisits ? 'usedVisits' : 'visitCount'
      throw fieldError(field, phrase('courses.errors.tooFew', { count }), 'conflict')
    }
    const before = { ...loggedTerms(was), courseStatus: course.status }
    const after = { ...loggedTerms(terms), courseStatus: status }
    if (isSame(before, after)) return getCourse(id, locale, tx)

    const data = { ...termColumns(terms), status }
    await tx.course.update({ where: { id }, data })
    if (status !== course.status) await followStatus(tx, actor, { ...course, ...data })
    await recalculateCourse(tx, id, actor.now)
    await recordChange(tx, actor, {
      entity: 'course',
      entityId: id,
      label: String(id),
      action: 'updated',
      before,
      after,
    })
    return getCourse(id, locale, tx)
  })
}
