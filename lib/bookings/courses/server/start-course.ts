import { MAX_LINES } from '@/lib/scheduling/lengths'
import { termsOf } from '@/lib/bookings/core/line-terms'
import { recalculateCourse } from '@/lib/bookings/core/server/commit/recalculate-course'
import { bookableService, checkedVisit } from '@/lib/bookings/core/server/resolve-visit'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import { fieldError } from '@/lib/platform/http/errors'
import { inLanguage, type Locale, LOCALES, type Localized } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { distinct } from '@/lib/platform/lists/distinct'
import type { CourseOffer } from '@/lib/salon/catalog/course-offer'
import type { Service } from '@/lib/salon/catalog/schemas'
import { offeredCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { hasAllOf, servicesOf } from '../places'
import type { Course, CourseStart } from '../schemas'
import { usualTerms } from '../terms'
import { agreedTerms, loggedTerms, termColumns } from './agreed-terms'
import { addVisits } from './course-visits'
import { getCourse, roomIn, WITH_VISITS } from './read-course'

/** What a course is sold for, and the field of the request that names it. */
interface Subject {
  field: string
  name: Localized
  services: Service[]
  offer: CourseOffer | null
}

function combinationSubject(salon: Salon, { combinationId, serviceIds = [] }: CourseStart): Subject {
  const field = 'combinationId'
  const combination = offeredCatalog(salon).combinations.find(({ id }) => id === combinationId)
  if (!combination) throw fieldError(field, phrase('errors.not_found'))
  const { pick, name, course: offer } = combination
  const ids = combination.serviceIds.filter((id) => !pick || serviceIds.includes(id))
  if (pick && (ids.length !== pick || distinct(serviceIds).length !== pick)) {
    throw fieldError('serviceIds', phrase('courses.start.choose', { count: pick }))
  }
  if (ids.length > MAX_LINES) throw fieldError(field, phrase('validation.invalid'))
  const services = ids.map((id) => bookableService(salon, id, { field, isByStaff: true }))
  if (!pick) return { field, name, services, offer }
  // The name of such a combination does not say which services she has chosen.
  const withChoice = LOCALES.map((locale) => {
    const chosen = services.map((service) => inLanguage(service.name, locale))
    return [locale, `${inLanguage(name, locale)}: ${chosen.join(' + ')}`]
  })
  return { field, name: Object.fromEntries(withChoice) as Localized, services, offer }
}

function subjectOf(salon: Salon, request: CourseStart): Subject {
  const field = 'serviceId'
  const { serviceId, combinationId } = request
  if (serviceId && combinationId) throw fieldError(field, phrase('validation.invalid'))
  if (combinationId) return combinationSubject(salon, request)
  if (!serviceId) throw fieldError(field, phrase('validation.required'))
  const service = bookableService(salon, serviceId, { field, isByStaff: true })
  return { field, name: service.name, services: [service], offer: service.course }
}

/** Starts a course. It keeps its name and terms, so that later edits of the price list do not change it. */
export function startCourse(request: CourseStart, actor: Actor, locale: Locale): Promise<Course> {
  const { clientId, bookingIds = [] } = request
  return write(async (tx) => {
    const salon = await loadSalon(tx)
    const { field, name, services, offer } = subjectOf(salon, request)
    if (!offer && request.visitCount === undefined && request.price === undefined) {
      throw fieldError(field, phrase('courses.errors.notOffered'))
    }
    const terms = agreedTerms(salon, usualTerms(offer), request)
    const serviceIds = checkedVisit(salon, services.map(termsOf), field).map(({ serviceId }) => serviceId)
    const client = await tx.client.findUnique({
      where: { id: clientId, erasedAt: null },
      select: { courses: { include: WITH_VISITS } },
    })
    if (!client) throw fieldError('clientId', phrase('errors.not_found'))
    const alike = client.courses.filter(
      (course) => hasAllOf(course, serviceIds) && servicesOf(course).length === serviceIds.length,
    )
    if (alike.some((course) => roomIn(course) > 0)) {
      throw fieldError(field, phrase('courses.errors.running'), 'conflict')
    }
    const [serviceId = 0, ...extraServiceIds] = serviceIds
    const { id } = await tx.course.create({
      data: {
        ...termColumns(terms),
        serviceId,
        extraServiceIds,
        serviceName: name,
        clientId,
        createdAt: actor.now,
      },
    })
    await recordChange(tx, actor, {
      entity: 'course',
      entityId: id,
      label: String(id),
      action: 'created',
      after: loggedTerms(terms),
    })
    await recalculateCourse(tx, id, actor.now)
    await addVisits(tx, actor, id, bookingIds)
    return getCourse(id, locale, tx)
  })
}
