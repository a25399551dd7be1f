import {
  coursesFor,
  hasAllOf,
  needsPlace,
  placeIn,
  servicesOf,
  servicesOutside,
  storedPlaces,
} from '@/lib/bookings/courses/places'
import { assertRoom, roomIn, WITH_VISITS } from '@/lib/bookings/courses/server/read-course'
import type { Reader, Rows, Transaction } from '@/lib/platform/db/types'
import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { distinct } from '@/lib/platform/lists/distinct'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { holdsTime } from '@/lib/scheduling/booking-status'
import type { BookingRow } from '../present-booking'
import type { BookingDraft } from './booking-draft'
import { recalculateCourse } from './recalculate-course'

const serviceIdsOf = ({ lines }: { lines: { serviceId: number }[] }): number[] =>
  distinct(lines.map(({ serviceId }) => serviceId))

/** These clients' open courses, the oldest first. */
export async function readOpenCourses(db: Reader, clientIds: (number | null)[]): Promise<Rows.Course[]> {
  // The query names the clients alone, so that the database cannot choose the index of all open courses.
  // It has no order, because Prisma could then not split a long list of ids.
  const courses = await db.course.findMany({ where: { clientId: { in: distinct(clientIds) } } })
  return courses.filter(({ status }) => status === 'open').sort((a, b) => a.id - b.id)
}

/** Of one client's courses, the ids of those that a visit with these services joins. */
export function coursesWithRoom(hers: Rows.Course[], serviceIds: number[]): number[] {
  // A course has a due date exactly while it is open and has room.
  const withRoom = hers.filter(({ dueOn }) => dueOn !== null)
  return coursesFor(withRoom, serviceIds).map(({ id }) => id)
}

async function join(tx: Transaction, courseId: number, bookingId: number, now: Date): Promise<void> {
  await tx.courseVisit.create({ data: { courseId, bookingId } })
  await recalculateCourse(tx, courseId, now)
}

/**
 * Recalculates the courses that a booking is linked to, and returns their ids. It leaves one of whose services it
 * has lost any, or whose place was filled while it had none.
 */
async function followLinked(
  tx: Transaction,
  now: Date,
  booking: BookingRow,
  leavesCourseId?: number,
): Promise<number[]> {
  const links = await tx.courseVisit.findMany({
    where: { bookingId: booking.id },
    select: { course: { include: WITH_VISITS } },
  })
  for (const { course } of links) {
    const isReturning = !placeIn(course.id, booking) && needsPlace(booking, now)
    if (isReturning && booking.usesCourseVisit) assertRoom(course, 1)
    const isLeaving =
      course.id === leavesCourseId ||
      !hasAllOf(course, serviceIdsOf(booking)) ||
      (isReturning && roomIn(course) === 0)
    await recalculateCourse(tx, course.id, now, isLeaving ? booking.id : undefined)
  }
  return links.map(({ course }) => course.id)
}

/**
 * Brings the client's courses in step with a booking: its own, the one that a new line joins, and any other whose
 * due date follows from it. Returns whether the booking is or was in a course.
 */
export async function followCourses(
  tx: Transaction,
  now: Date,
  { before, after, draft }: { before: BookingRow | null; after: BookingRow; draft: BookingDraft },
): Promise<boolean> {
  const isConcerned =
    (draft.lines ?? draft.joinsCourseId ?? draft.leavesCourseId) !== undefined ||
    (['status', 'cancelReason', 'usesCourseVisit'] as const).some((field) => before?.[field] !== after[field])
  if (!isConcerned) return false

  const linkedIds = before ? await followLinked(tx, now, after, draft.leavesCourseId) : []
  if (draft.usesCourseVisit && linkedIds.length === 0) {
    throw fieldError('usesCourseVisit', phrase('courses.errors.notInCourse'))
  }
  const hers = await readOpenCourses(tx, [after.clientId])
  const formerIds = before ? serviceIdsOf(before) : []
  const addedIds = serviceIdsOf(after).filter((id) => holdsTime(after) && !formerIds.includes(id))
  // Only a course that one of the added services belongs to is joined, so that a visit taken out stays out.
  const candidates = hers.filter(
    (course) => !linkedIds.includes(course.id) && servicesOf(course).some((id) => addedIds.includes(id)),
  )
  const kept = storedPlaces(after).filter((place) => hasAllOf(place, serviceIdsOf(after)))
  const joinedIds = draft.joinsCourseId
    ? [draft.joinsCourseId]
    : coursesWithRoom(candidates, servicesOutside(kept, after.lines))
  for (const courseId of joinedIds) await join(tx, courseId, after.id, now)

  const ownIds = [...linkedIds, ...joinedIds]
  const serviceIds = [...formerIds, ...serviceIdsOf(after)]
  for (const course of hers.filter(({ id }) => !ownIds.includes(id))) {
    if (servicesOf(course).some((id) => serviceIds.includes(id))) await recalculateCourse(tx, course.id, now)
  }
  return ownIds.length > 0
}

interface InsertedBooking {
  id: number
  clientId: number | null
  status: string
  startsAt: Date
  lines: { serviceId: number }[]
}

/**
 * Lets bookings that were agreed elsewhere join courses, or only the one named. History from before a course began
 * does not fill it.
 */
export async function joinCoursesInBulk(
  tx: Transaction,
  now: Date,
  bookings: InsertedBooking[],
  onlyCourseId?: number,
): Promise<void> {
  const { timeZone } = (await loadSalon(tx)).settings
  const courses = await readOpenCourses(
    tx,
    bookings.map(({ clientId }) => clientId),
  )
  const concerned = bookings
    .filter((booking) => holdsTime(booking) && courses.some(({ clientId }) => clientId === booking.clientId))
    .sort((a, b) => Number(a.startsAt) - Number(b.startsAt))
  for (const booking of concerned) {
    // Read her courses anew, since the visit before may have filled one.
    const begun = (await readOpenCourses(tx, [booking.clientId])).filter(
      ({ id, createdAt }) =>
        id === (onlyCourseId ?? id) && dateAt(createdAt, timeZone) <= dateAt(booking.startsAt, timeZone),
    )
    for (const courseId of coursesWithRoom(begun, serviceIdsOf(booking)))
      await join(tx, courseId, booking.id, now)
  }
  await recalculateCoursesOf(
    tx,
    now,
    concerned.map(({ clientId }) => clientId),
  )
}

/** Recalculates the open courses of clients who have gained bookings in bulk, which may change when they are due. */
export async function recalculateCoursesOf(
  tx: Transaction,
  now: Date,
  clientIds: (number | null)[],
): Promise<void> {
  for (const { id } of await readOpenCourses(tx, clientIds)) await recalculateCourse(tx, id, now)
}

/** Deletes a course that should never have been stored. Its visits have their single prices again. */
export async function removeCourse(tx: Transaction, id: number, now: Date): Promise<void> {
  for (const { bookingId } of await tx.courseVisit.findMany({ where: { courseId: id } }))
    await recalculateCourse(tx, id, now, bookingId)
  await tx.course.delete({ where: { id } })
}
