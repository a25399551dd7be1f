import { commitBooking } from '@/lib/bookings/core/server/commit/commit-booking'
import { newVisit } from '@/lib/bookings/core/arrange-visit'
import { placeVisit } from '@/lib/bookings/core/server/place-visit'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { AppError, assertCurrent, isAppError } from '@/lib/platform/http/errors'
import { formatDate } from '@/lib/platform/i18n/format'
import type { Locale } from '@/lib/platform/i18n/locales'
import { type Phrase, phrase } from '@/lib/platform/i18n/phrase'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { priceList } from '@/lib/salon/catalog/server/public-catalog'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { chosenTherapist } from '@/lib/salon/team/server/chosen-therapist'
import type { Conflict } from '@/lib/scheduling/types'
import type { Course, CoursePlan } from '../schemas'
import { assertRoom, type CourseRow, getCourse, readCourseRow } from './read-course'

/** Books one visit of a course, even if its service is no longer on offer, since the client is still owed it. */
async function bookVisit(
  tx: Transaction,
  salon: Salon,
  course: CourseRow,
  { date, time, therapistId }: CoursePlan['visits'][number],
  actor: Actor,
): Promise<void> {
  if (date < dateAt(actor.now, salon.settings.timeZone)) {
    throw new AppError('time_not_free', { message: phrase('courses.errors.past') })
  }
  const wish = {
    date,
    time,
    lines: newVisit(priceList(salon), [course.serviceId]),
    requiredIds: [chosenTherapist(salon, therapistId)],
  }
  const { lines } = await placeVisit(
    tx,
    salon,
    { ...wish, clientId: course.clientId, isByStaff: true },
    actor.now,
  )
  await commitBooking(tx, actor, null, {
    ...course.client,
    locale: course.client.locale as Locale,
    clientId: course.clientId,
    lines,
    status: 'confirmed',
    source: 'other',
    joinsCourseId: course.id,
  })
}

/** Why a row is refused. Her other visit goes unnamed, since it may be an earlier row that is never stored. */
function reasonOf({ message, options }: AppError): Phrase {
  const conflicts = options.details?.conflicts as Conflict[] | undefined
  return conflicts?.some(({ kind }) => kind === 'client')
    ? phrase('courses.errors.busy')
    : (message as Phrase)
}

/** Books all of these visits or none. A refusal names every row that is in the way, and why. */
export function planCourse(id: number, plan: CoursePlan, actor: Actor, locale: Locale): Promise<Course> {
  return write(async (tx) => {
    const course = await readCourseRow(tx, id)
    assertCurrent(course, plan.version)
    assertRoom(course, plan.visits.length)
    const salon = await loadSalon(tx)
    const fields: Record<string, Phrase> = {}
    let message: Phrase | undefined
    for (const [row, visit] of plan.visits.entries()) {
      try {
        await bookVisit(tx, salon, course, visit, actor)
      } catch (error) {
        if (!isAppError(error)) throw error
        fields[`visits.${row}.time`] = reasonOf(error)
        message ??= phrase('courses.errors.row', {
          date: formatDate(visit.date, locale, 'medium'),
          time: visit.time,
        })
      }
    }
    if (message) throw new AppError('time_not_free', { message, fields })
    return getCourse(id, locale, tx)
  })
}
