import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { randomToken } from '@/lib/platform/runtime/tokens'
import { loadSalon, type Salon, SALON_ID } from './load-salon'

/** Outdates every instance's copy of the salon. The revision is random, so a new one never repeats an old one. */
export async function renewRevision(tx: Transaction): Promise<void> {
  await tx.salon.update({ where: { id: SALON_ID }, data: { revision: randomToken() } })
}

/**
 * A `write` that edits anything `Salon` holds. `work` gets the salon as it was before; to see its own edit
 * through `loadSalon(tx)`, it calls `renewRevision` first.
 */
export function writeSalon<T>(work: (tx: Transaction, before: Salon) => Promise<T>): Promise<T> {
  return write(async (tx) => {
    const result = await work(tx, await loadSalon(tx))
    await renewRevision(tx)
    return result
  })
}
