import { performs } from '@/lib/scheduling/fit-visit'
import type { Offer, Schedule, Therapist } from '@/lib/scheduling/types'

/** How many guests are assumed to ask for a gap's time before its day is over. */
const REQUESTS_PER_GAP = 6

/** The treatment minutes that a gap can be expected to sell: 0 if nothing fits. */
export type GapWorth = (minutes: number, endsHerDay: boolean) => number

function worthTable(offers: Offer[], gridMinutes: number): GapWorth {
  const known = new Map<number, number>()
  return function worth(minutes, endsHerDay): number {
    if (minutes <= 0) return 0
    const key = endsHerDay ? -minutes : minutes
    let result = known.get(key)
    if (result !== undefined) return result

    const fitting = offers.filter(({ duration, cleanupMinutes }) => duration + (endsHerDay ? 0 : cleanupMinutes) <= minutes)
    let sold = 0
    for (const { duration, cleanupMinutes } of fitting) {
      const taken = Math.ceil((duration + cleanupMinutes) / gridMinutes) * gridMinutes
      sold += duration + worth(minutes - taken, endsHerDay)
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
export function gapWorth({ offers, gridMinutes }: Schedule, therapist: Therapist): GapWorth {
  const table = tables.get(therapist)
  if (table?.offers === offers && table.gridMinutes === gridMinutes) return table.worth
  const worth = worthTable(
    offers.filter((offer) => performs(therapist, offer)),
    gridMinutes,
  )
  tables.set(therapist, { offers, gridMinutes, worth })
  return worth
}
