import type { BookingDraft } from '@/lib/bookings/core/server/commit/booking-draft'
import { commitBooking } from '@/lib/bookings/core/server/commit/commit-booking'
import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import { read } from '@/lib/platform/db/read'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { assertWithinLimits, type Limit, spendUse } from '@/lib/platform/http/server/throttle'
import { DAY_MS } from '@/lib/platform/time/dates'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { assertChangeable } from './change-rules'
import { openVisit } from './open-visit'

const CHANGES_OF_A_KIND_PER_DAY = 5

interface GuestChange {
  /** Moves and cancellations are limited separately, so that a guest who has used up her moves can still cancel. */
  kind: 'move' | 'cancel'
  /** Whether the booking is as she wants it already, as when a reply was lost and she asks again. */
  isDone(booking: BookingRow, salon: Salon): boolean
  draft(tx: Transaction, booking: BookingRow, salon: Salon): Promise<BookingDraft>
}

/** Applies a guest's move or cancellation, within the cut-off and the rate limit. */
export async function changeVisit(token: string, change: GuestChange, now: Date): Promise<void> {
  // A wrong link or a flood is refused before it queues for the lock.
  const onArrival = await openVisit(read, token, now)
  if (change.isDone(onArrival, await loadSalon())) return
  const { id } = onArrival
  const limits: Limit[] = [
    { subject: `${change.kind} visit ${id}`, max: CHANGES_OF_A_KIND_PER_DAY, windowMs: DAY_MS },
  ]
  await assertWithinLimits(limits, now)

  await write(async (tx) => {
    const booking = await openVisit(tx, token, now)
    const salon = await loadSalon(tx)
    if (change.isDone(booking, salon)) return
    assertChangeable(booking, salon.settings, now)
    await spendUse(tx, limits, now)
    await commitBooking(tx, { user: null, now }, booking, await change.draft(tx, booking, salon))
  })
}
