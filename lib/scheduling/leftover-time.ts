import { MINUTE_MS } from '@/lib/platform/time/dates'
import { availableTime } from '@/lib/scheduling/capacity'
import { performs } from '@/lib/scheduling/fit-visit'
import { subtract } from '@/lib/scheduling/intervals'
import { claimMinutes } from '@/lib/scheduling/lengths'
import type { SalonDay, TherapistDay } from '@/lib/scheduling/salon-day'
import type { Interval, Offer, Schedule, Therapist } from '@/lib/scheduling/types'

/** How many guests are assumed to ask for a gap's time before its day is over. */
const REQUESTS_PER_GAP = 6

/** The treatment minutes that a gap can be expected to sell: 0 if nothing fits. */
type GapWorth = (minutes: number, endsHerDay: boolean) => number

function worthTable(offers: Offer[], gridMinutes: number): GapWorth {
  const known = new Map<number, number>()
  return function worth(minutes, endsHerDay): number {
    if (minutes <= 0) return 0
    const key = endsHerDay ? -minutes : minutes
    let result = known.get(key)
    if (result !== undefined) return result

    const fitting = offers.filter((offer) => (endsHerDay ? offer.duration : claimMinutes(offer)) <= minutes)
    let sold = 0
    for (const offer of fitting) {
      const taken = Math.ceil(claimMinutes(offer) / gridMinutes) * gridMinutes
      sold += offer.duration + worth(minutes - taken, endsHerDay)
    }
    const chanceOfSale = 1 - (1 - fitting.length / offers.length) ** REQUESTS_PER_GAP
    result = fitting.length > 0 ? (chanceOfSale * sold) / fitting.length : 0
    known.set(key, result)
    return result
  }
}

/** Caches each therapist's table. Her object and `offers` stay the same objects until the salon is edited. */
const tables = new WeakMap<Therapist, Pick<Schedule, 'offers' | 'gridMinutes'> & { worth: GapWorth }>()

/** Values a therapist's gaps. It assumes that a gap begins on the grid, and that her services are equally popular. */
function gapWorth({ offers, gridMinutes }: Schedule, therapist: Therapist): GapWorth {
  const table = tables.get(therapist)
  if (table?.offers === offers && table.gridMinutes === gridMinutes) return table.worth
  const worth = worthTable(
    offers.filter((offer) => performs(therapist, offer)),
    gridMinutes,
  )
  tables.set(therapist, { offers, gridMinutes, worth })
  return worth
}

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
