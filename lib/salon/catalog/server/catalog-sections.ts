import { perRevision } from '@/lib/salon/settings/server/load-salon'
import type { Category, Service } from '../schemas'
import { publicCatalog } from './public-catalog'

export interface CatalogSection {
  category: Category
  services: Service[]
}

/** The public catalogue by category, without the empty ones. */
export const catalogSections = perRevision((salon): CatalogSection[] => {
  const { categories, services } = publicCatalog(salon)
  return categories
    .map((category) => ({ category, services: services.filter(({ groupId }) => groupId === category.id) }))
    .filter((section) => section.services.length > 0)
})
