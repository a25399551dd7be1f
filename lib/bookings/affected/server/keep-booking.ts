import { conflictKeys } from '@/lib/bookings/core/server/accepted-conflicts'
import { commitBooking } from '@/lib/bookings/core/server/commit/commit-booking'
import { readBookingRow } from '@/lib/bookings/core/server/get-booking'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import { assertCurrent } from '@/lib/platform/http/errors'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { findAffectedBookings } from './find-affected-bookings'

/** Turns an affected booking into a deliberate overbooking. */
export function keepBooking(id: number, version: number | undefined, actor: Actor): Promise<void> {
  return write(async (tx) => {
    const row = await readBookingRow(tx, id)
    assertCurrent(row, version)
    const salon = await loadSalon(tx)
    const { timeZone, locale } = salon.settings
    const { date } = toWallClock(row.startsAt.getTime(), timeZone)
    const affected = await findAffectedBookings(tx, salon, { from: date, to: date, now: actor.now, locale })
    const hit = affected.find((booking) => booking.id === id)
    if (hit) await commitBooking(tx, actor, row, { acceptedConflicts: conflictKeys(salon, hit.conflicts) })
  })
}
