import type { BookingDraft } from '@/lib/bookings/core/server/commit/booking-draft'
import { commitBooking } from '@/lib/bookings/core/server/commit/commit-booking'
import { readBookingRow } from '@/lib/bookings/core/server/get-booking'
import { placeVisit } from '@/lib/bookings/core/server/place-visit'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { AppError, isAppError } from '@/lib/platform/http/errors'
import type { Phrase } from '@/lib/platform/i18n/phrase'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { Conflict } from '@/lib/scheduling/types'

/** Where a booking is to stand. */
export interface Relocation {
  bookingId: number
  /** The start and the therapist of each line. */
  lines: { start: number; therapistId: number }[]
  /** The conflicts that it may have there. */
  known: Conflict[]
  draft?: BookingDraft
}

/**
 * Gives several bookings new places. Two of them may swap, so none can be checked before all are written. A conflict
 * then throws, which takes back the whole transaction.
 */
export async function relocate(
  tx: Transaction,
  salon: Salon,
  actor: Actor,
  relocations: Relocation[],
): Promise<void> {
  const wishes = []
  for (const { bookingId, lines: places, known, draft } of relocations) {
    const booking = await readBookingRow(tx, bookingId)
    const lines = booking.lines.map((line, position) => {
      const place = places[position]
      if (!place) throw new Error('A relocation does not cover every line.')
      return { ...line, startsAt: new Date(place.start), therapistId: place.therapistId }
    })
    const { startsAt } = await commitBooking(tx, actor, booking, { ...draft, lines })
    const start = toWallClock(Number(startsAt), salon.settings.timeZone)
    const requiredIds = lines.map(({ therapistId }) => therapistId)
    wishes.push({ ...start, lines, requiredIds, booking, known, isByStaff: true })
  }
  for (const wish of wishes) await placeVisit(tx, salon, wish, actor.now)
}

/** Reports a taken time as a stale plan, since making room never overbooks. */
export function refuseAsStale(message: Phrase): (error: unknown) => never {
  return (error) => {
    if (!isAppError(error) || !['time_not_free', 'stale'].includes(error.code)) throw error
    throw new AppError('stale', { message, reasons: error.options.reasons })
  }
}
