import { fromMills, toMills } from '@/lib/platform/money/mills'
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

/** The least and the most that a combination saves. They differ where she picks among services of unlike prices. */
export function savingOf(
  { serviceIds, pick, price }: Pick<Combination, 'serviceIds' | 'pick' | 'price'>,
  services: Priced[],
): { least: number; most: number } {
  const mills = services
    .filter(({ id, priceKind }) => serviceIds.includes(id) && priceKind !== 'on-request')
    .map((service) => toMills(service.price))
    .sort((a, b) => a - b)
  const count = pick ?? serviceIds.length
  const saved = (parts: number[]): number =>
    parts.length < count
      ? 0
      : fromMills(Math.max(0, parts.reduce((sum, each) => sum + each, 0) - toMills(price)))
  return { least: saved(mills.slice(0, count)), most: saved(mills.slice(-count)) }
}

/** The combinations that are listed with these services. Each stands with the first service that it names. */
export function combinationsAmong(services: Priced[], combinations: Combination[]): Combination[] {
  return combinations.filter(({ serviceIds }) => services.some(({ id }) => id === serviceIds[0]))
}
