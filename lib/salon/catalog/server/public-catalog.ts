import { perRevision, type Salon } from '@/lib/salon/settings/server/load-salon'
import type { Category, Service } from '../schemas'
import { presentCategory, presentService } from './present-catalog'

export interface PublicCatalog {
  categories: Category[]
  /** In the order of their categories. */
  services: Service[]
}

/** What guests can see and book: the active services of the active categories. */
export const publicCatalog = perRevision((salon): PublicCatalog => {
  const categories = salon.categories.filter(({ isActive }) => isActive)
  const offered = salon.services.filter(({ isActive, archivedAt }) => isActive && !archivedAt)
  return {
    categories: categories.map(presentCategory),
    services: categories.flatMap((category) =>
      offered
        .filter(({ categoryId }) => categoryId === category.id)
        .map((row) => presentService(row, category)),
    ),
  }
})

/** The service that has or once had this slug, whether or not it is on offer. */
export function serviceIdOf(salon: Salon, slug: string): number | undefined {
  const row =
    salon.services.find((service) => service.slug === slug) ??
    salon.services.find(({ formerSlugs }) => formerSlugs.some((former) => former.slug === slug))
  return row?.id
}

/** Also finds a service by a slug that it had before; the result then has another `slug`. */
export function findPublicService(salon: Salon, slug: string): Service | undefined {
  const id = serviceIdOf(salon, slug)
  return publicCatalog(salon).services.find((service) => service.id === id)
}
