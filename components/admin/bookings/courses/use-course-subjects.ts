import type { UseQueryResult } from '@tanstack/react-query'
import { useLocale } from 'next-intl'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import type { CourseStart } from '@/lib/bookings/courses/schemas'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { CourseOffer } from '@/lib/salon/catalog/course-offer'
import { isAddOn } from '@/lib/salon/catalog/price-list'

/** A service or a combination, for which a course can be started. */
export interface CourseSubject {
  key: string
  name: string
  request: Pick<CourseStart, 'serviceId' | 'combinationId'>
  services: { id: number; name: string }[]
  /** How many of the services she chooses. Null if she has them all. */
  pick: number | null
  price: number
  offer: CourseOffer | null
}

/** All that a course can be started for, and the queries to wait for. */
export function useCourseSubjects(): { subjects: CourseSubject[]; queries: UseQueryResult[] } {
  const locale = useLocale()
  const services = useAdminQuery('GET /admin/bookable-services', { fresh: true })
  const combinations = useAdminQuery('GET /admin/bookable-combinations', { fresh: true })
  const named = (services.data ?? []).map((service) => ({
    ...service,
    name: inLanguage(service.name, locale),
  }))
  const subjects = [
    ...named
      .filter((service) => !isAddOn(service))
      .map(({ id, name, price, course: offer }) => ({
        key: `service ${id}`,
        name,
        request: { serviceId: id },
        services: [{ id, name }],
        pick: null,
        price,
        offer,
      })),
    ...(combinations.data ?? []).map(({ id, name, serviceIds, pick, price, course: offer }) => ({
      key: `combination ${id}`,
      name: inLanguage(name, locale),
      request: { combinationId: id },
      services: serviceIds.flatMap((each) => named.find((service) => service.id === each) ?? []),
      pick,
      price,
      offer,
    })),
  ]
  return { subjects, queries: [services, combinations] }
}
