import { inLanguage, type Locale } from '@/lib/platform/i18n/locales'
import { categoryName } from '@/lib/salon/catalog/category-text'
import type { Category, Service } from '@/lib/salon/catalog/schemas'
import type { Therapist } from '@/lib/salon/team/schemas'

export interface ListedService {
  id: number
  name: string
  /** Whether guests can see the service. */
  isOffered: boolean
}

export interface ServiceGroup {
  id: number
  name: string
  services: ListedService[]
}

/** The catalogue as lists to pick from. A category without services is left out. */
export function groupServices(categories: Category[], services: Service[], locale: Locale): ServiceGroup[] {
  return categories
    .map((category) => ({
      id: category.id,
      name: categoryName(category, locale),
      services: services
        .filter(({ groupId }) => groupId === category.id)
        .map(({ id, name, isActive }) => ({
          id,
          name: inLanguage(name, locale),
          isOffered: isActive && category.isActive,
        })),
    }))
    .filter((group) => group.services.length > 0)
}

export function servicesIn(groups: ServiceGroup[]): ListedService[] {
  return groups.flatMap(({ services }) => services)
}

/** Whether anyone on the team performs a service. One that has no id yet is performed only by those who do everything. */
export function isPerformed(id: number | undefined, therapists: Therapist[]): boolean {
  return therapists.some(
    ({ isActive, serviceIds }) => isActive && (serviceIds?.some((each) => each === id) ?? true),
  )
}

/** The services that guests can see but never book, because nobody on the team performs them. */
export function unperformedServices(groups: ServiceGroup[], therapists: Therapist[]): ListedService[] {
  return servicesIn(groups).filter(({ id, isOffered }) => isOffered && !isPerformed(id, therapists))
}

export function serviceNames(groups: ServiceGroup[], ids: number[]): string[] {
  return servicesIn(groups)
    .filter(({ id }) => ids.includes(id))
    .map(({ name }) => name)
}
