import { WITH_TREATMENTS } from '@/lib/bookings/core/server/present-booking'
import { settleCoursesOf } from '@/lib/bookings/courses/server/follow-booking'
import { notifyOfBooking } from '@/lib/messaging/notices/server/notify-of-booking'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import type { Declined, DeclineRequest } from '../flag-schemas'

/** Cancels those that are still pending: one that a colleague has just confirmed stands. */
export function declineRequests({ ids, notify }: DeclineRequest, actor: Actor): Promise<Declined> {
  return write(async (tx) => {
    const where = { id: { in: ids }, status: 'pending' }
    const requests = await tx.booking.findMany({ where, include: WITH_TREATMENTS, orderBy: { id: 'asc' } })
    const declinedIds = requests.map(({ id }) => id)
    await tx.booking.updateMany({ where, data: { status: 'cancelled', version: { increment: 1 } } })
    await settleCoursesOf(tx, requests)
    for (const before of requests) {
      await recordChange(tx, actor, {
        entity: 'booking',
        entityId: before.id,
        action: 'updated',
        before: { status: 'pending' },
        after: { status: 'cancelled', ...(!notify && { declinedSilently: true }) },
      })
      if (notify) await notifyOfBooking(tx, { bookingId: before.id, before, by: 'staff' }, actor.now)
    }
    if (!notify) {
      // Not even the receipt that is still on its way.
      const unsent = { bookingId: { in: declinedIds }, status: { in: ['waiting', 'failed'] } }
      await tx.mail.updateMany({ where: unsent, data: { status: 'dropped' } })
    }
    return { declinedIds, skippedIds: [...new Set(ids)].filter((id) => !declinedIds.includes(id)) }
  })
}
