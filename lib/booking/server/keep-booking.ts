import { assertCurrent } from '@/lib/api/errors'
import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import { write } from '@/lib/db/write'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { toWallClock } from '@/lib/time/wall-clock'
import { findAffectedBookings } from './find-affected-bookings'
import { readBookingRow } from './get-booking'

/** Turns an affected booking into a deliberate overbooking, which is an entry in the change log. */
export function keepBooking(id: number, version: number | undefined, actor: Actor): Promise<void> {
  return write(async (tx) => {
    const row = await readBookingRow(tx, id)
    assertCurrent(row, version)
    const salon = await loadSalon(tx)
    const { timeZone, locale } = salon.settings
    const { date } = toWallClock(row.startsAt.getTime(), timeZone)
    const affected = await findAffectedBookings(tx, salon, { from: date, to: date, now: actor.now, locale })
    if (!affected.some((booking) => booking.id === id)) return
    await recordChange(tx, actor, {
      entity: 'booking',
      entityId: id,
      action: 'updated',
      after: { overbooked: true },
    })
  })
}
