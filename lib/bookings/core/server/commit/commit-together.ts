import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { appendEvent } from '@/lib/platform/events/server/append-event'
import type { BookingChange } from '@/lib/platform/events/types'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { type BookingRow, bookingState } from '../present-booking'
import type { BookingDraft, NewBooking } from './booking-draft'
import { commitBooking } from './commit-booking'

export type Commit = (
  ...change: [before: null, draft: NewBooking] | [before: BookingRow, draft: BookingDraft]
) => Promise<BookingRow>

/** Runs work that commits several bookings of one guest, so that she hears of them all in one notice. */
export async function commitTogether(
  tx: Transaction,
  actor: Actor,
  work: (commit: Commit) => Promise<void>,
): Promise<void> {
  const salon = await loadSalon(tx)
  const changes: BookingChange[] = []
  await work(async (...[before, draft]) => {
    const after = await (before
      ? commitBooking(tx, actor, before, { ...draft, isToldTogether: true })
      : commitBooking(tx, actor, null, { ...draft, isToldTogether: true }))
    changes.push({
      bookingId: after.id,
      before: before && bookingState(before, salon),
      after: bookingState(after, salon),
      editedContact: [],
    })
    return after
  })
  await appendEvent(tx, actor, { type: 'bookings.changedTogether', changes })
}
