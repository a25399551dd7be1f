import { bookingChange } from '@/lib/bookings/core/server/booking-change'
import { getBooking } from '@/lib/bookings/core/server/get-booking'
import { type BookingRow, presentBooking } from '@/lib/bookings/core/server/present-booking'
import { followBooking } from '@/lib/bookings/courses/server/follow-booking'
import { notifyOfBooking } from '@/lib/messaging/notices/server/notify-of-booking'
import { recordChange } from '@/lib/platform/audit/server/record-change'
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
  /** Each kind is counted by itself, so that a guest who has used up her moves can still cancel. */
  kind: 'move' | 'cancel'
  /** Whether the booking is as she wants it already, as when a reply was lost and she asks again. */
  isDone(booking: BookingRow, salon: Salon): boolean
  apply(tx: Transaction, booking: BookingRow, salon: Salon): Promise<unknown>
}

/** What a guest's move and her cancellation share: the cut-off, the limit, the change log and the mail. */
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
    const { locale } = salon.settings
    const before = presentBooking(booking, salon, locale)
    await change.apply(tx, booking, salon)
    await followBooking(tx, before, {})
    await tx.booking.update({ where: { id }, data: { version: { increment: 1 } } })

    const fields = bookingChange(before, await getBooking(id, locale, tx), false)
    await recordChange(
      tx,
      { user: null, now },
      { entity: 'booking', entityId: id, action: 'updated', ...fields },
    )
    await notifyOfBooking(tx, { bookingId: id, before: booking, by: 'guest' }, now)
  })
}
