import { availableTime } from '@/lib/scheduling/capacity'
import type { FreeStart } from '@/lib/scheduling/free-starts'
import { subtract, totalLength } from '@/lib/scheduling/intervals'
import { leftoverJudge, type LeftoverJudge } from '@/lib/scheduling/leftover-time'
import type { SalonDay, TherapistDay } from '@/lib/scheduling/salon-day'
import { attendedIn, type Stint } from '@/lib/scheduling/stints'
import type { Schedule } from '@/lib/scheduling/types'

/** A time is compared only with others this near, so that every part of the day keeps some recommended times. */
const NEARBY_MINUTES = 75

/** The free starts that leave no unsellable gap and have no better start nearby. */
export function recommendedStarts(
  schedule: Schedule,
  day: SalonDay,
  stints: Stint[],
  starts: FreeStart[],
): FreeStart[] {
  if (starts.length === 0) return []
  const judge = leftoverJudge(schedule, day)
  const costs = starts.map(({ instant, takers }) => costOf(judge, stints, takers, instant))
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
function costOf(judge: LeftoverJudge, stints: Stint[], takers: TherapistDay[][], visitStart: number): number {
  let best = { length: 1, cost: Infinity }
  for (const her of takers[0] ?? []) {
    const firstMissed = takers.findIndex((free) => !free.includes(her))
    const length = firstMissed < 0 ? stints.length : firstMissed
    if (length < best.length) continue
    const leftover = judge(her, attendedIn(stints.slice(0, length), visitStart))
    const cost = leftover && !leftover.leavesUnsellableGap ? leftover.cost : Infinity
    if (length > best.length || cost < best.cost) best = { length, cost }
  }
  if (best.length === stints.length) return best.cost
  return best.cost + costOf(judge, stints.slice(best.length), takers.slice(best.length), visitStart)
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
