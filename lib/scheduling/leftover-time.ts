import { MINUTE_MS } from '@/lib/platform/time/dates'
import { availableTime } from '@/lib/scheduling/capacity'
import { subtract } from '@/lib/scheduling/intervals'
import { claimMinutes } from '@/lib/scheduling/lengths'
import type { SalonDay, TherapistDay } from '@/lib/scheduling/salon-day'
import { performs } from '@/lib/scheduling/stints'
import type { Interval, Length, Offer, Schedule, Therapist } from '@/lib/scheduling/types'

/** How many guests are assumed to ask for a gap's time before its day is over. */
const REQUESTS_PER_GAP = 6

/** The treatment minutes that a gap can be expected to sell: 0 if nothing fits. */
type GapWorth = (minutes: number, endsHerDay: boolean) => number

/** Counts the offers of each length. A long price list has few lengths, so valuing a gap does not grow with it. */
function countByLength(offers: Offer[]): (Length & { count: number })[] {
  const lengths = new Map<string, Length & { count: number }>()
  for (const { duration, cleanupMinutes } of offers) {
    const key = `${duration}+${cleanupMinutes}`
    lengths.set(key, { duration, cleanupMinutes, count: (lengths.get(key)?.count ?? 0) + 1 })
  }
  return [...lengths.values()]
}

function worthTable(offers: Offer[], gridMinutes: number): GapWorth {
  const lengths = countByLength(offers)
  const known = new Map<number, number>()
  return function worth(minutes, endsHerDay): number {
    if (minutes <= 0) return 0
    const key = endsHerDay ? -minutes : minutes
    let result = known.get(key)
    if (result !== undefined) return result

    let fitting = 0
    let sold = 0
    for (const length of lengths) {
      if ((endsHerDay ? length.duration : claimMinutes(length)) > minutes) continue
      const taken = Math.ceil(claimMinutes(length) / gridMinutes) * gridMinutes
      fitting += length.count
      sold += length.count * (length.duration + worth(minutes - taken, endsHerDay))
    }
    const chanceOfSale = 1 - (1 - fitting / offers.length) ** REQUESTS_PER_GAP
    result = fitting > 0 ? (chanceOfSale * sold) / fitting : 0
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

/** Says what it does to a therapist's free time if she is claimed at these times, or null if she is not free for the first. */
export type LeftoverJudge = (attended: Interval[]) => LeftoverTime | null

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

  return function judge(attended): LeftoverTime | null {
    const [first] = attended
    const stretch = first && free.find(({ start, end }) => start <= first.start && first.start < end)
    if (!stretch) return null
    // Another booking or a break may lie in processing time. What follows it is judged in its own stretch.
    const inside = attended.filter(({ start }) => start < stretch.end)
    const beyond = inside.length < attended.length ? judge(attended.slice(inside.length)) : null
    const claim = { start: first.start, end: inside.at(-1)?.end ?? first.end }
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
    let lost = worth(usable(start, stretch.end), isLast) - worthBefore - worthAfter
    if (inside.length > 1)
      for (const pause of subtract([claim], inside)) lost -= worth(usable(pause.start, pause.end), false)
    return {
      leavesUnsellableGap:
        (splits && (worthBefore === 0 || worthAfter === 0)) || beyond?.leavesUnsellableGap === true,
      // Round to whole minutes, so that equally good times tie.
      cost: Math.round(lost) + (splits ? COST_OF_SPLITTING : 0) + (beyond?.cost ?? 0),
      minutes: before + after + (beyond?.minutes ?? 0),
    }
  }
}
