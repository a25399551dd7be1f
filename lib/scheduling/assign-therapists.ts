import type { Candidate, TreatmentFit } from '@/lib/scheduling/fit-visit'
import { leftoverTime } from '@/lib/scheduling/leftover-time'
import type { SalonDay, TherapistDay } from '@/lib/scheduling/salon-day'
import type { Interval } from '@/lib/scheduling/types'

export interface Assignment {
  fit: TreatmentFit
  candidate: Candidate
}

/** Compared from the first number on; lower is better. */
type Cost = number[]

/**
 * Chooses by, in this order: the least in the way, the preferred therapist, the fewest changes of therapist,
 * the fewest unusable gaps, the snuggest fit, the order of the list.
 */
export function assignTherapists(
  day: SalonDay,
  fits: TreatmentFit[],
  shortestTreatment: number,
  preferredIds: number[] = [],
): Assignment[] {
  const shortlists = fits.map((fit, index) => ({
    ...fit,
    candidates: cheapest(fit.candidates, (candidate) => availabilityCost(candidate, preferredIds[index])),
  }))
  const assignments: Assignment[] = []

  const runCost = (her: TherapistDay, run: Assignment[]): Cost => {
    const claim = spanOf(run)
    const earlier = assignments.filter(({ candidate }) => candidate.day === her).map(({ fit }) => fit.claim)
    const busy = [...day.blocks, ...her.blocks, ...her.claims, ...earlier]
    const leftover = leftoverTime(claim, her.working, busy, shortestTreatment)
    const distance = distanceFrom(her.working, claim.start)
    return [-run.length, distance, leftover?.unusableGaps ?? Infinity, leftover?.minutes ?? Infinity]
  }

  while (assignments.length < fits.length) {
    const remaining = shortlists.slice(assignments.length)
    const runs = day.therapists.map((her) => ({ her, run: longestRun(her, remaining) }))
    const [best] = cheapest(runs, ({ her, run }) => runCost(her, run))
    if (!best) break
    assignments.push(...best.run)
  }
  return assignments
}

/** Someone who is there but busy can be overbooked; someone who is away cannot. */
function availabilityCost({ day, conflicts }: Candidate, preferredId: number | undefined): Cost {
  const bookings = conflicts.filter(({ kind }) => kind === 'booking').length
  return [conflicts.length - bookings, bookings, day.therapist.id === preferredId ? 0 : 1]
}

/** The treatments that she can take one after another, from the first. */
function longestRun(her: TherapistDay, fits: TreatmentFit[]): Assignment[] {
  const run: Assignment[] = []
  for (const fit of fits) {
    const candidate = fit.candidates.find(({ day }) => day === her)
    if (!candidate) break
    run.push({ fit, candidate })
  }
  return run
}

function spanOf(run: Assignment[]): Interval {
  return { start: run[0]?.fit.claim.start ?? 0, end: run.at(-1)?.fit.claim.end ?? 0 }
}

/** Zero for anyone who is free. An overbooking after closing goes to the late shift, not the early one. */
function distanceFrom(working: Interval[], instant: number): number {
  return Math.min(...working.map(({ start, end }) => Math.max(0, start - instant, instant - end)))
}

/** All the items of the lowest cost, in their given order. */
function cheapest<Item>(items: Item[], costOf: (item: Item) => Cost): Item[] {
  let best = items.map((item) => ({ item, cost: costOf(item) }))
  for (const rank of best[0]?.cost.keys() ?? []) {
    const lowest = Math.min(...best.map(({ cost }) => cost[rank] ?? Infinity))
    best = best.filter(({ cost }) => cost[rank] === lowest)
  }
  return best.map(({ item }) => item)
}
