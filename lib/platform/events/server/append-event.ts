import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { wakeWorker } from '@/lib/platform/runtime/signals'
import type { Happening } from '../types'

/** Appends an event. Call it in the change's transaction, so that a crash loses none and a refusal leaves none. */
export async function appendEvent(
  tx: Transaction,
  { user, now }: Actor,
  happening: Happening,
): Promise<void> {
  const { type, bookingId, ...data } = { bookingId: undefined, ...happening }
  await tx.event.create({
    data: { type, bookingId, at: now, isByStaff: user !== null, data: data as object },
    select: { id: true },
  })
  wakeWorker()
}
