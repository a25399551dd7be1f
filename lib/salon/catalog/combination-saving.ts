import { fromMills, toMills } from '@/lib/platform/money/mills'
import type { Combination, Service } from './schemas'

/** The least and the most that a combination saves. They differ where she picks among services of unlike prices. */
export function savingOf(
  { serviceIds, pick, price }: Pick<Combination, 'serviceIds' | 'pick' | 'price'>,
  services: Pick<Service, 'id' | 'price' | 'priceKind'>[],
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
