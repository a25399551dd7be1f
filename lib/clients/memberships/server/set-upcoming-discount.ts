import { upcomingOrRestorable } from '@/lib/bookings/core/server/upcoming'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Prisma, Transaction } from '@/lib/platform/db/types'

/** Whatever `where` says, a booking that has begun keeps its price. */
export async function setUpcomingDiscount(
  tx: Transaction,
  actor: Actor,
  where: Prisma.BookingWhereInput,
  discountPercent: number,
): Promise<void> {
  const bookings = await tx.booking.findMany({
    where: { AND: [where, upcomingOrRestorable(actor.now)] },
    select: { id: true, discountPercent: true },
  })
  for (const { id, ...before } of bookings) {
    await tx.booking.update({ where: { id }, data: { discountPercent, version: { increment: 1 } } })
    await recordChange(tx, actor, {
      entity: 'booking',
      entityId: id,
      action: 'updated',
      before,
      after: { discountPercent },
    })
  }
}
