import { commitBooking } from '@/lib/bookings/core/server/commit/commit-booking'
import { WITH_LINES } from '@/lib/bookings/core/server/present-booking'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import type { Declined, DeclineRequest } from '../flag-schemas'

/** Cancels the requests that are still pending. One that a colleague has just confirmed stands. */
export function declineRequests({ ids, notify }: DeclineRequest, actor: Actor): Promise<Declined> {
  return write(async (tx) => {
    const where = { id: { in: ids }, status: 'pending' }
    const requests = await tx.booking.findMany({ where, include: WITH_LINES, orderBy: { id: 'asc' } })
    const declinedIds = requests.map(({ id }) => id)
    for (const request of requests) {
      await commitBooking(tx, actor, request, { status: 'cancelled', isSilent: !notify })
    }
    return { declinedIds, skippedIds: [...new Set(ids)].filter((id) => !declinedIds.includes(id)) }
  })
}
