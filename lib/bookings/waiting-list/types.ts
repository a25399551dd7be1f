import type { PartOfDay } from '@/lib/bookings/core/day-parts'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import type { LineToPlan } from '@/lib/scheduling/types'

/** A time that a waiting guest was told of. Instants are epoch milliseconds. */
export interface Offer extends WallClock {
  /** Keys of the stretches that she was told of and that have stayed free. Her page shows the times in them. */
  timeKeys: string[]
  toldAt: number
  /** Until this instant, no guest further down the list hears of this time. */
  heldUntil: number
}

export interface NewOffer extends Offer {
  /** Whether further times came free with it. */
  hasOthers: boolean
}

export interface Wish {
  visit: LineToPlan[]
  /** Salon days. */
  dates: string[]
  /** The parts of the day that suit her, or none if any will do. */
  dayParts: PartOfDay[]
}

export interface Waiter extends Wish {
  id: number
  /** A key that is the same for all entries whose notices reach one person. */
  recipient: string
  /** Keys of the stretches that she passed over when she asked, and that have stayed free. */
  freeWhenAsked: string[]
  offers: Offer[]
}
