import type { PartOfDay } from '@/lib/bookings/core/day-parts'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import type { LineToPlan } from '@/lib/scheduling/types'

/** A time that a waiting guest was told of. Instants are epoch milliseconds. */
export interface Offer extends WallClock {
  /** Keys of this time and of the others that her page shows beside it. */
  timeKeys: string[]
  toldAt: number
  /** Until then, nobody behind her hears of this time. */
  heldUntil: number
}

export interface Wish {
  visit: LineToPlan[]
  dates: string[]
  /** Empty for any. */
  dayParts: PartOfDay[]
}

export interface Waiter extends Wish {
  id: number
  /** The same for all entries whose messages reach one person. */
  recipient: string
  /** Keys of the times that she passed over when she asked. */
  freeWhenAsked: string[]
  offers: Offer[]
}
