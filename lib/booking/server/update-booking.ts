import { assertCurrent } from '@/lib/api/errors'
import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import { write } from '@/lib/db/write'
import type { Locale } from '@/lib/i18n/locales'
import { loadSalon } from '@/lib/salon/server/load-salon'
import type { Booking, BookingUpdate } from '../admin-schemas'
import { getBooking, readBookingRow } from './get-booking'
import { placeBooking } from './place-booking'
import { presentBooking } from './present-booking'

function loggedFields({ status, date, time, treatments }: Booking): object {
  return {
    status,
    date,
    time,
    therapist: [...new Set(treatments.map(({ therapistName }) => therapistName))].join(', '),
  }
}

/** Sets any status from any other, or moves the booking. Whatever comes to hold a time is checked first. */
export function updateBooking(
  id: number,
  update: BookingUpdate,
  actor: Actor,
  locale: Locale,
): Promise<Booking> {
  return write(async (tx) => {
    const row = await readBookingRow(tx, id)
    assertCurrent(row, update.version)
    const salon = await loadSalon(tx)
    const before = presentBooking(row, salon, locale)
    const { status = before.status, date = before.date, time = before.time } = update

    const isMoved = date !== before.date || time !== before.time
    const isRevived = before.status === 'cancelled' && status !== 'cancelled'
    if (!isMoved && status === before.status) return before
    if (isMoved || isRevived) await placeBooking(tx, salon, row, { date, time }, actor.now)
    await tx.booking.update({
      where: { id },
      data: { status, version: { increment: 1 }, ...(isRevived && { cancelReason: null }) },
    })

    const after = await getBooking(id, locale, tx)
    const change = { before: loggedFields(before), after: loggedFields(after) }
    await recordChange(tx, actor, { entity: 'booking', entityId: id, action: 'updated', ...change })
    return after
  })
}
