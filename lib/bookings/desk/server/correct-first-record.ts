import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import { writeClient } from '@/lib/bookings/core/server/write-client'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'

/**
 * A first booking creates the client's record, typos included. So a corrected address or number of that booking
 * goes to the record too, or her next booking's mail would go to the wrong one again.
 */
export async function correctFirstRecord(
  tx: Transaction,
  actor: Actor,
  before: BookingRow,
  after: Partial<Pick<BookingRow, 'email' | 'phone'>>,
): Promise<void> {
  const corrected = (['email', 'phone'] as const).filter((way) => after[way] && after[way] !== before[way])
  if (corrected.length === 0 || before.clientId === null) return
  const client = await tx.client.findFirst({
    where: { id: before.clientId, createdAt: before.createdAt, erasedAt: null },
    include: { aliases: true },
  })
  const edited = corrected.filter((way) => client?.[way] === before[way])
  if (!client || edited.length === 0) return
  await writeClient(tx, actor, client, Object.fromEntries(edited.map((way) => [way, after[way]])))
}
