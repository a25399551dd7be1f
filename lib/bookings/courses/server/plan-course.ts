import { newVisit } from '@/lib/bookings/core/arrange-visit'
import type { VisitsPlan } from '@/lib/bookings/plans/schemas'
import { bookVisits, type Pattern } from '@/lib/bookings/plans/server/book-visits'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import { assertCurrent } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { priceList } from '@/lib/salon/catalog/server/public-catalog'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { servicesOf } from '../places'
import type { Course } from '../schemas'
import { assertRoom, getCourse, readCourseRow } from './read-course'

/** Books visits of a course, even if its services are no longer on offer, since the client is still owed them. */
export function planCourse(id: number, plan: VisitsPlan, actor: Actor, locale: Locale): Promise<Course> {
  return write(async (tx) => {
    const course = await readCourseRow(tx, id)
    assertCurrent(course, plan.version)
    assertRoom(course, plan.visits.length)
    const { client, clientId } = course
    const lines = newVisit(priceList(await loadSalon(tx)), servicesOf(course))
    const pattern: Pattern = {
      clientId,
      lines,
      therapistsOf: ({ therapistId }) => lines.map(() => therapistId),
      draftOf: () => ({ ...client, locale: client.locale as Locale, joinsCourseId: id }),
    }
    await bookVisits(tx, actor, pattern, plan.visits, locale)
    return getCourse(id, locale, tx)
  })
}
