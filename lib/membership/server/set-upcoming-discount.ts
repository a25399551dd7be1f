import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import { upcomingOrRestorable } from '@/lib/clients/server/upcoming'
import type { Prisma, Transaction } from '@/lib/db/types'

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
