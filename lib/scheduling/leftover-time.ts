import { MINUTE_MS } from '@/lib/platform/time/dates'
import { availableTime } from '@/lib/scheduling/capacity'
import { gapWorth } from '@/lib/scheduling/gap-worth'
import { subtract } from '@/lib/scheduling/intervals'
import type { SalonDay, TherapistDay } from '@/lib/scheduling/salon-day'
import type { Interval, Schedule } from '@/lib/scheduling/types'

/** The penalty, in minutes, for cutting free time in two: the parts fit fewer long services than `gapWorth` implies. */
const COST_OF_SPLITTING = 20

export interface LeftoverTime {
  /** Whether the claim splits free time and leaves a gap that none of the therapist's services fits. */
  leavesUnsellableGap: boolean
  /** The minutes that the claim takes from what the therapist's day can be expected to sell. */
  cost: number
  /** The free minutes on both sides: the fewer, the snugger the fit. */
  minutes: number
}

/** Says what a new claim does to the free stretch in which it starts, or null if the therapist is not free then. */
export type LeftoverJudge = (claim: Interval) => LeftoverTime | null

export function leftoverJudge(
  schedule: Schedule,
  day: SalonDay,
  her: TherapistDay,
  alsoTaken: Interval[] = [],
): LeftoverJudge {
  const { now, gridMinutes } = schedule
  const step = gridMinutes * MINUTE_MS
  const worth = gapWorth(schedule, her.therapist)
  const free = subtract(availableTime(day, her), [...her.claims, ...alsoTaken])
  const endOfHerDay = her.working.at(-1)?.end

  return (claim) => {
    const stretch = free.find(({ start, end }) => start <= claim.start && claim.start < end)
    if (!stretch) return null
    const opening = day.open.findLast(({ start }) => start <= claim.start)?.start ?? stretch.start
    // A gap's minutes count from its first step of the grid, since no visit can begin before that.
    const usable = (start: number, end: number): number =>
      Math.max(0, end - opening - Math.ceil((start - opening) / step) * step) / MINUTE_MS
    const start = now <= claim.start ? Math.max(now, stretch.start) : stretch.start
    const isLast = stretch.end === endOfHerDay

    const before = usable(start, claim.start)
    const after = usable(claim.end, stretch.end)
    const worthBefore = worth(before, false)
    const worthAfter = worth(after, isLast)
    const splits = before >= gridMinutes && (after >= gridMinutes || worthAfter > 0)
    const lost = worth(usable(start, stretch.end), isLast) - worthBefore - worthAfter
    return {
      leavesUnsellableGap: splits && (worthBefore === 0 || worthAfter === 0),
      // Round to whole minutes, so that equally good times tie.
      cost: Math.round(lost) + (splits ? COST_OF_SPLITTING : 0),
      minutes: before + after,
    }
  }
}
