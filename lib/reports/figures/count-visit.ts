import { discounted } from '@/lib/platform/money/cents'
import { addValue, type Breakdowns, type CountedVisit, sumFor, type Totals, valueOf } from './tally'

export function addToTotals(totals: Totals, visit: CountedVisit): void {
  const { cents, discountCents } = valueOf(visit)
  if (visit.outcome === 'cancelled') totals.cancellations++
  if (visit.outcome === 'no-show') addValue(totals.noShows, cents)
  if (visit.outcome !== 'stands') return

  addValue(totals.visits, cents)
  totals.discountCents += discountCents
  if (visit.hasBegun) totals.begunVisits++
  for (const { start, end } of visit.treatments) totals.visits.bookedMs += end - start
  if (visit.clientId === null) return
  totals.clientIds.add(visit.clientId)
  if (visit.isFirstVisit) totals.newClientIds.add(visit.clientId)
}

export function addToBreakdowns(breakdowns: Breakdowns, visit: CountedVisit): void {
  if (visit.outcome !== 'stands') return
  const { cents, discountCents } = valueOf(visit)
  addValue(sumFor(breakdowns.sources, visit.source), cents)
  if (discountCents > 0) addValue(sumFor(breakdowns.discountRates, visit.discountPercent), discountCents)

  let pricesSoFar = 0
  for (const { serviceId, therapistId, equipmentIds, priceCents, start, end } of visit.treatments) {
    // Round the running total, not each line, so that the lines' shares add up to the visit's value.
    const before = discounted(pricesSoFar, visit.discountPercent)
    pricesSoFar += priceCents
    const share = discounted(pricesSoFar, visit.discountPercent) - before
    addValue(sumFor(breakdowns.services, serviceId), share)
    const hers = sumFor(breakdowns.therapists, therapistId)
    addValue(hers, share)
    hers.bookedMs += end - start
    for (const id of equipmentIds) sumFor(breakdowns.devices, id).bookedMs += end - start
  }
}
