import { countedVisits, WITH_VISITS } from '@/lib/bookings/courses/server/read-course'
import type { Transaction } from '@/lib/platform/db/types'
import { holdsTime } from '@/lib/scheduling/booking-status'
import type { BookingRow } from '../present-booking'
import { type BookingDraft, isRestored } from './booking-draft'
import { recalculateCourse } from './recalculate-course'

/** Finds, for each of these services, the client's oldest course that has room. */
async function coursesWithRoom(
  tx: Transaction,
  clientId: number | null,
  serviceIds: number[],
): Promise<number[]> {
  if (clientId === null || serviceIds.length === 0) return []
  // The query names the client alone, so that the database cannot choose the index of all open courses.
  const hers = await tx.course.findMany({ where: { clientId }, orderBy: { id: 'asc' } })
  // A course has a due date exactly while it is open and has room.
  return serviceIds.flatMap(
    (id) => hers.find(({ serviceId, dueOn }) => serviceId === id && dueOn !== null)?.id ?? [],
  )
}

/**
 * Recalculates the booking's courses. It leaves one whose service it has lost, or whose place was filled while it
 * was cancelled, and a new line joins the client's course for its service. Returns whether any course was concerned.
 */
export async function followCourses(
  tx: Transaction,
  before: BookingRow | null,
  after: BookingRow,
  draft: BookingDraft,
): Promise<boolean> {
  const bookingId = after.id
  const serviceIds = [...new Set(after.lines.map(({ serviceId }) => serviceId))]
  const mayConcernCourses = before && (draft.lines ?? draft.leavesCourseId ?? after.status !== before.status)
  const links = mayConcernCourses
    ? await tx.courseVisit.findMany({ where: { bookingId }, select: { course: { include: WITH_VISITS } } })
    : []
  for (const { course } of links) {
    const isPlaceGone = course.status !== 'open' || countedVisits(course).length > course.visitCount
    const isLeaving =
      course.id === draft.leavesCourseId ||
      !serviceIds.includes(course.serviceId) ||
      (isPlaceGone && before && isRestored(before, after))
    await recalculateCourse(tx, course.id, isLeaving ? bookingId : undefined)
  }

  const addedIds = serviceIds.filter(
    (id) => holdsTime(after) && !before?.lines.some(({ serviceId }) => serviceId === id),
  )
  const joinedIds = draft.joinsCourseId
    ? [draft.joinsCourseId]
    : await coursesWithRoom(tx, after.clientId, addedIds)
  for (const courseId of joinedIds) {
    await tx.courseVisit.create({ data: { courseId, bookingId } })
    await recalculateCourse(tx, courseId)
  }
  return links.length + joinedIds.length > 0
}
