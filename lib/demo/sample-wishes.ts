import { goesWith, isAddOn, type PriceList } from '@/lib/salon/catalog/price-list'
import type { Random } from './random'

/** Gives a function that draws a sample guest's services: a treatment with a page, a combination or a line. */
export function sampleWishes({ services, combinations }: PriceList, random: Random): () => number[] {
  // The shorter and cheaper treatments are wanted more often.
  const pageIds = services
    .filter(({ isLine }) => !isLine)
    .flatMap(({ id, price, duration }) => Array<number>(price > 1000 ? 1 : duration <= 90 ? 12 : 4).fill(id))
  const lineIds = services.filter((service) => service.isLine && !isAddOn(service)).map(({ id }) => id)
  const addOns = services.filter(isAddOn)

  return () => {
    if (random.chance(0.65))
      return [...new Set([random.pick(pageIds), ...(random.chance(0.12) ? [random.pick(pageIds)] : [])])]
    const { serviceIds, pick } = random.pick(combinations)
    const ids = random.chance(0.4) ? serviceIds.slice(0, pick ?? undefined) : [random.pick(lineIds)]
    const addOn = addOns.find((each) => goesWith(each, ids))
    return addOn && random.chance(0.2) ? [...ids, addOn.id] : ids
  }
}
