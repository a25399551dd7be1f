import { recalculateCourse } from '@/lib/bookings/core/server/commit/recalculate-course'
import { bookableService } from '@/lib/bookings/core/server/resolve-visit'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Prisma } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { fieldError } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { fromMills, toMills } from '@/lib/platform/money/mills'
import type { Service } from '@/lib/salon/catalog/schemas'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { Course, CourseStart } from '../schemas'
import { addVisits } from './course-visits'
import { getCourse, roomIn, WITH_VISITS } from './read-course'

/** Copies the service's present course offer, so that later edits of the service do not change the course. */
export function courseTerms(
  service: Pick<Service, 'id' | 'name' | 'course'>,
): Omit<Prisma.CourseCreateManyInput, 'clientId' | 'createdAt'> {
  const offer = service.course
  if (!offer) throw fieldError('serviceId', phrase('courses.errors.notOffered'))
  return {
    serviceId: service.id,
    serviceName: service.name,
    visitCount: offer.visits,
    priceMills: toMills(offer.price),
    minDays: offer.minDays,
    recommendedDays: offer.recommendedDays,
  }
}

export function startCourse(request: CourseStart, actor: Actor, locale: Locale): Promise<Course> {
  const { clientId, serviceId, bookingIds = [] } = request
  return write(async (tx) => {
    const terms = courseTerms(
      bookableService(await loadSalon(tx), serviceId, { field: 'serviceId', isByStaff: true }),
    )
    const client = await tx.client.findUnique({
      where: { id: clientId, erasedAt: null },
      select: { courses: { include: WITH_VISITS } },
    })
    if (!client) throw fieldError('clientId', phrase('errors.not_found'))
    if (client.courses.some((course) => course.serviceId === serviceId && roomIn(course) > 0)) {
      throw fieldError('serviceId', phrase('courses.errors.running'), 'conflict')
    }
    const { id } = await tx.course.create({ data: { ...terms, clientId, createdAt: actor.now } })
    await recordChange(tx, actor, {
      entity: 'course',
      entityId: id,
      label: String(id),
      action: 'created',
      after: { 'course.visits': terms.visitCount, 'course.price': fromMills(terms.priceMills) },
    })
    await recalculateCourse(tx, id, actor.now)
    await addVisits(tx, actor, id, bookingIds)
    return getCourse(id, locale, tx)
  })
}
