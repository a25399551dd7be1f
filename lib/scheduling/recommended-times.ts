import { availableTime } from '@/lib/scheduling/capacity'
import { attendedIn, type StintFit } from '@/lib/scheduling/fit-visit'
import { subtract, totalLength } from '@/lib/scheduling/intervals'
import { leftoverJudge, type LeftoverJudge } from '@/lib/scheduling/leftover-time'
import type { SalonDay, TherapistDay } from '@/lib/scheduling/salon-day'
import type { Schedule } from '@/lib/scheduling/types'

/** A time is compared only with others this near, so that every part of the day keeps some recommended times. */
const NEARBY_MINUTES = 60

export interface FreeStart {
  /** The start, in minutes after midnight. */
  minutes: number
  fits: StintFit[]
}

/** The free starts that leave no unsellable gap and have no better start nearby. */
export function recommendedStarts(schedule: Schedule, day: SalonDay, starts: FreeStart[]): FreeStart[] {
  if (starts.length === 0) return []
  const judges = new Map(day.therapists.map((her) => [her, leftoverJudge(schedule, day, her)]))
  const costs = starts.map(({ fits }) => costOf(judges, fits))
  return starts.filter(({ minutes }, index) => {
    const cost = costs[index] ?? Infinity
    const isBetter = (other: FreeStart, otherIndex: number): boolean =>
      Math.abs(other.minutes - minutes) <= NEARBY_MINUTES && (costs[otherIndex] ?? Infinity) < cost
    return cost < Infinity && !starts.some(isBetter)
  })
}

/**
 * The sellable minutes that a start costs, or Infinity if it leaves an unsellable gap. It gives each therapist as
 * many stints in a row as she can take, like `assignTherapists`, which is too slow for every time of a month.
 */
function costOf(judges: Map<TherapistDay, LeftoverJudge>, fits: StintFit[]): number {
  const [first] = fits
  if (!first) return 0
  let best = { length: 1, cost: Infinity }
  for (const { day: her } of first.candidates) {
    const firstMissed = fits.findIndex(
      ({ candidates }) => !candidates.some(({ day, conflicts }) => day === her && conflicts.length === 0),
    )
    const length = firstMissed < 0 ? fits.length : firstMissed
    if (length < best.length) continue
    const leftover = judges.get(her)?.(attendedIn(fits.slice(0, length)))
    const cost = leftover && !leftover.leavesUnsellableGap ? leftover.cost : Infinity
    if (length > best.length || cost < best.cost) best = { length, cost }
  }
  return best.cost + costOf(judges, fits.slice(best.length))
}

/** Whether guests are offered only the recommended times on this day. */
export function isBusy({ busyPercent }: Schedule, day: SalonDay): boolean {
  if (busyPercent === null) return false
  let available = 0
  let free = 0
  for (const her of day.therapists) {
    const hers = availableTime(day, her)
    available += totalLength(hers)
    free += totalLength(subtract(hers, her.claims))
  }
  return 100 * (available - free) >= busyPercent * available
}
