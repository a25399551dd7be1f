import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import { searchColumns } from '@/lib/bookings/core/server/search-columns'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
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

  const { id, aliases } = client
  const corrections = Object.fromEntries(edited.map((way) => [way, after[way]]))
  await tx.client.update({
    where: { id },
    data: {
      ...corrections,
      ...searchColumns({ ...client, ...corrections }, aliases),
      version: { increment: 1 },
    },
  })
  await recordChange(tx, actor, { entity: 'client', entityId: id, action: 'updated', undisclosed: edited })
}
