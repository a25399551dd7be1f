import { perRevision, type Salon } from '@/lib/salon/settings/server/load-salon'
import type { PriceList } from '../price-list'
import type { Category, Combination, Service } from '../schemas'
import { listedService, presentCategory, presentCombination, presentService } from './present-catalog'

export interface PublicCatalog {
  categories: Category[]
  /** In the order of their categories. */
  services: Service[]
  combinations: Combination[]
}

/** The active combinations that these services can make up. One of any so many names only those among them. */
function combinationsOf(salon: Salon, services: Service[]): Combination[] {
  const ids = new Set(services.map(({ id }) => id))
  return salon.combinations
    .filter(({ isActive }) => isActive)
    .map(presentCombination)
    .flatMap((combination) => {
      const serviceIds = combination.serviceIds.filter((id) => ids.has(id))
      return serviceIds.length < (combination.pick ?? combination.serviceIds.length)
        ? []
        : { ...combination, serviceIds }
    })
}

/** What staff can book: the active services of the active categories. */
export const offeredCatalog = perRevision((salon): PublicCatalog => {
  const categories = salon.categories.filter(({ isActive }) => isActive)
  const offered = salon.services.filter(({ isActive, archivedAt }) => isActive && !archivedAt)
  const services = categories.flatMap((category) =>
    offered
      .filter(({ categoryId }) => categoryId === category.id)
      .map((row) => presentService(row, category)),
  )
  return {
    categories: categories.map(presentCategory),
    services,
    combinations: combinationsOf(salon, services),
  }
})

/** What guests can see and book. */
export const publicCatalog = perRevision((salon): PublicCatalog => {
  const offered = offeredCatalog(salon)
  const services = offered.services.filter(({ isBookableOnline }) => isBookableOnline)
  return { ...offered, services, combinations: combinationsOf(salon, services) }
})

/** The list that prices visits. It has every service, since a booking keeps those that are no longer offered. */
export const priceList = perRevision((salon): PriceList => ({
  services: salon.services.map(listedService),
  combinations: offeredCatalog(salon).combinations,
  currency: salon.settings.currency,
}))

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
