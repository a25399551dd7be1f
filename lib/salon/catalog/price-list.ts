import type { Combination, Service } from './schemas'

export type ListedService = Pick<
  Service,
  | 'id'
  | 'groupId'
  | 'name'
  | 'isLine'
  | 'price'
  | 'priceKind'
  | 'duration'
  | 'cleanupMinutes'
  | 'processing'
  | 'addOnTo'
>

/** All that a visit's price and length follow from. The server and the screens build it from the same fields. */
export interface PriceList {
  services: ListedService[]
  combinations: Pick<Combination, 'id' | 'serviceIds' | 'pick' | 'price' | 'duration'>[]
  currency: string
}

export function isAddOn({ addOnTo }: Pick<Service, 'addOnTo'>): boolean {
  return addOnTo.length > 0
}

/** Whether a service may be in a visit with these services. An add-on needs one of its own among them. */
export function goesWith(service: Pick<Service, 'addOnTo'>, serviceIds: number[]): boolean {
  return !isAddOn(service) || service.addOnTo.some((id) => serviceIds.includes(id))
}
