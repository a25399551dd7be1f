import { confirmationOf } from '@/lib/bookings/core/server/confirm-overbooking'
import { planWish } from '@/lib/bookings/core/server/place-visit'
import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import type { Reader } from '@/lib/platform/db/types'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { ChangedBooking } from '../schemas'

interface Departure {
  before: BookingRow
  after: BookingRow
  /** Whether the booking was among the affected ones, to which Undo must return it. */
  staysAffected: boolean
}

/** Gives what lets a booking back into the conflicts that it has just left, and into no others. */
export async function undoOverbook(
  db: Reader,
  salon: Salon,
  { before, after, staysAffected }: Departure,
  now: Date,
): Promise<Pick<ChangedBooking, 'undoOverbook'>> {
  const wayBack = {
    ...toWallClock(before.startsAt.getTime(), salon.settings.timeZone),
    lines: before.lines,
    requiredIds: before.lines.map(({ therapistId }) => therapistId),
    booking: after,
    isByStaff: true,
  }
  const { conflicts } = (await planWish(db, salon, wayBack, now)).plan
  // A therapist who has left cannot take the visit back.
  if (conflicts.length === 0 || conflicts.some(({ kind }) => kind === 'no-therapist')) return {}
  return { undoOverbook: confirmationOf(conflicts, { staysAffected }) }
}
