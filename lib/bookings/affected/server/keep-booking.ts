import { conflictKeys } from '@/lib/bookings/core/server/accepted-conflicts'
import { commitBooking } from '@/lib/bookings/core/server/commit/commit-booking'
import { readBookingRow } from '@/lib/bookings/core/server/get-booking'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import { assertCurrent } from '@/lib/platform/http/errors'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { affectingConflicts } from './find-affected-bookings'

/** Turns an affected booking into a deliberate overbooking. */
export function keepBooking(id: number, version: number | undefined, actor: Actor): Promise<void> {
  return write(async (tx) => {
    const row = await readBookingRow(tx, id)
    assertCurrent(row, version)
    const salon = await loadSalon(tx)
    const conflicts = await affectingConflicts(tx, salon, row, actor.now)
    if (conflicts.length > 0)
      await commitBooking(tx, actor, row, { acceptedConflicts: conflictKeys(salon, conflicts) })
  })
}
