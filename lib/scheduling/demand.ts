import type { Offer } from '@/lib/scheduling/types'

/** The whole catalogue weighs as much as this many booked runs, so it decides only while a salon has few. */
const CATALOGUE_WEIGHT = 30

/** What guests ask for: the runs that they have booked, each with how often, and the catalogue as the prior. */
export function weighOffers(catalogue: Offer[], booked: Offer[]): Offer[] {
  const onOffer = new Set(catalogue.map(({ serviceId }) => serviceId))
  const offers = new Map<string, Required<Offer>>()
  function add({ serviceId, duration, cleanupMinutes }: Offer, weight: number): void {
    const key = `${serviceId} ${duration}+${cleanupMinutes}`
    offers.set(key, { serviceId, duration, cleanupMinutes, weight: weight + (offers.get(key)?.weight ?? 0) })
  }
  for (const offer of catalogue) add(offer, CATALOGUE_WEIGHT / catalogue.length)
  for (const run of booked) if (onOffer.has(run.serviceId)) add(run, 1)
  return [...offers.values()]
}
