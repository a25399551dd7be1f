import { visitCents } from '@/lib/bookings/core/prices'
import { addValue, type Breakdowns, type CountedVisit, sumFor, type Totals, valueOf } from './tally'

export function addToTotals(totals: Totals, visit: CountedVisit): void {
  const { cents, discountCents } = valueOf(visit)
  if (visit.outcome === 'cancelled') totals.cancellations++
  if (visit.outcome === 'no-show') addValue(totals.noShows, cents)
  if (visit.outcome !== 'stands') return

  addValue(totals.visits, cents)
  totals.discountCents += discountCents
  if (visit.hasBegun) totals.begunVisits++
  for (const { start, end } of visit.lines) totals.visits.bookedMs += end - start
  if (visit.clientId === null) return
  totals.clientIds.add(visit.clientId)
  if (visit.isFirstVisit) totals.newClientIds.add(visit.clientId)
}

export function addToBreakdowns(breakdowns: Breakdowns, visit: CountedVisit): void {
  if (visit.outcome !== 'stands') return
  const { cents, discountCents } = valueOf(visit)
  addValue(sumFor(breakdowns.sources, visit.source), cents)
  if (discountCents > 0) addValue(sumFor(breakdowns.discountRates, visit.discountPercent), discountCents)

  // Each line adds to the value of those before it, so that the rounded shares add up to the visit's value.
  const valueOfFirst = (count: number): number =>
    visitCents(visit.lines.slice(0, count), visit.discountPercent)
  for (const [index, { serviceId, therapistId, equipmentIds, start, end }] of visit.lines.entries()) {
    const share = valueOfFirst(index + 1) - valueOfFirst(index)
    addValue(sumFor(breakdowns.services, serviceId), share)
    const hers = sumFor(breakdowns.therapists, therapistId)
    addValue(hers, share)
    hers.bookedMs += end - start
    for (const id of equipmentIds) sumFor(breakdowns.devices, id).bookedMs += end - start
  }
}
