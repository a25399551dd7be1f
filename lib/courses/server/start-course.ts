import { fieldError } from '@/lib/api/errors'
import { bookableService } from '@/lib/booking/server/resolve-visit'
import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import type { Prisma } from '@/lib/db/types'
import { write } from '@/lib/db/write'
import type { Locale, Localized } from '@/lib/i18n/locales'
import { phrase } from '@/lib/i18n/phrase'
import { fromCents, toCents } from '@/lib/money/cents'
import { loadSalon, type ServiceRow } from '@/lib/salon/server/load-salon'
import type { Course, CourseStart } from '../schemas'
import { addVisits } from './course-visits'
import { offerOf } from './offer-columns'
import { getCourse, roomIn, WITH_VISITS } from './read-course'

/** A copy of today's offer, which no later edit of the service reaches. */
export function courseTerms(
  service: ServiceRow,
): Omit<Prisma.CourseCreateManyInput, 'clientId' | 'createdAt'> {
  const offer = offerOf(service)
  if (!offer) throw fieldError('serviceId', phrase('courses.errors.notOffered'))
  return {
    serviceId: service.id,
    serviceName: service.name as Localized,
    visitCount: offer.visits,
    priceCents: toCents(offer.price),
    minDays: offer.minDays,
    recommendedDays: offer.recommendedDays,
  }
}

export function startCourse(request: CourseStart, actor: Actor, locale: Locale): Promise<Course> {
  const { clientId, serviceId, bookingIds = [] } = request
  return write(async (tx) => {
    const terms = courseTerms(bookableService(await loadSalon(tx), serviceId, 'serviceId'))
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
      after: { 'course.visits': terms.visitCount, 'course.price': fromCents(terms.priceCents) },
    })
    await addVisits(tx, actor, id, bookingIds)
    return getCourse(id, locale, tx)
  })
}
