import { assignTherapists } from '@/lib/scheduling/assign-therapists'
import { availableTime } from '@/lib/scheduling/capacity'
import type { TreatmentFit } from '@/lib/scheduling/fit-visit'
import { subtract, totalLength } from '@/lib/scheduling/intervals'
import { leftoverJudge, type LeftoverJudge } from '@/lib/scheduling/leftover-time'
import type { SalonDay, TherapistDay } from '@/lib/scheduling/salon-day'
import type { Schedule } from '@/lib/scheduling/types'

/** A time competes only with those that a guest would take instead, so that every part of the day keeps some. */
const NEARBY_MINUTES = 60

export interface FreeStart {
  /** After midnight. */
  minutes: number
  fits: TreatmentFit[]
}

/** Those that leave no unsellable gap and have no better time nearby. */
export function recommendedStarts(schedule: Schedule, day: SalonDay, starts: FreeStart[]): FreeStart[] {
  if (starts.length === 0) return []
  const judges = new Map(day.therapists.map((her) => [her, leftoverJudge(schedule, day, her)]))
  const costs = starts.map(
    ({ fits }) => costWithOneTherapist(judges, fits) ?? costWhenShared(schedule, day, fits),
  )
  return starts.filter(({ minutes }, index) => {
    const cost = costs[index] ?? Infinity
    const isBetter = (other: FreeStart, otherIndex: number): boolean =>
      Math.abs(other.minutes - minutes) <= NEARBY_MINUTES && (costs[otherIndex] ?? Infinity) < cost
    return cost < Infinity && !starts.some(isBetter)
  })
}

/** What `assignTherapists` would come to, without its cost, where someone can take the whole visit. */
function costWithOneTherapist(judges: Map<TherapistDay, LeftoverJudge>, fits: TreatmentFit[]): number | null {
  const claim = { start: fits[0]?.claim.start ?? 0, end: fits.at(-1)?.claim.end ?? 0 }
  let lowest: number | null = null
  for (const [her, judge] of judges) {
    const isFree = fits.every(({ candidates }) =>
      candidates.some(({ day, conflicts }) => day === her && conflicts.length === 0),
    )
    const leftover = isFree && judge(claim)
    if (leftover)
      lowest = Math.min(lowest ?? Infinity, leftover.leavesUnsellableGap ? Infinity : leftover.cost)
  }
  return lowest
}

function costWhenShared(schedule: Schedule, day: SalonDay, fits: TreatmentFit[]): number {
  return assignTherapists(schedule, day, fits).reduce((sum, { leftover }) => {
    if (!leftover) return sum
    return leftover.leavesUnsellableGap ? Infinity : sum + leftover.cost
  }, 0)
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
