import { isAddOn } from '@/lib/salon/catalog/price-list'
import type { Combination, Service } from '@/lib/salon/catalog/schemas'

type Priced = Pick<Service, 'id' | 'price' | 'priceKind' | 'addOnTo'>

/** The least that a treatment among these costs. Add-ons, and what is free or on request, would understate it. */
export function lowestPrice(services: Priced[]): number | null {
  const prices = services
    .filter((service) => !isAddOn(service) && service.priceKind !== 'on-request' && service.price > 0)
    .map(({ price }) => price)
  return prices.length > 0 ? Math.min(...prices) : null
}

/** The combinations that are listed with these services. Each stands with the first service that it names. */
export function combinationsAmong(services: Priced[], combinations: Combination[]): Combination[] {
  return combinations.filter(({ serviceIds }) => services.some(({ id }) => id === serviceIds[0]))
}

/** A combination's services, in its own order. */
export function partsOf({ serviceIds }: Combination, services: Service[]): Service[] {
  return serviceIds.flatMap((id) => services.find((each) => each.id === id) ?? [])
}
