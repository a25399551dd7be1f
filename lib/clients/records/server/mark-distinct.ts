import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { AppError, fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { inOrder } from '../find-pairs'

export function assertTwoClients(id: number, otherId: number): void {
  if (id === otherId) throw fieldError('otherId', phrase('clients.errors.sameRecord'))
}

/** Stores that two clients are different people. Returns false if that was known already. */
export async function storeDistinct(tx: Transaction, id: number, otherId: number): Promise<boolean> {
  const pair = inOrder(id, otherId)
  if (await tx.distinctClients.count({ where: pair })) return false
  await tx.distinctClients.create({ data: pair })
  return true
}

/** Marks two clients as different people, so that they are never suggested as duplicates again. */
export function markDistinct(id: number, otherId: number, actor: Actor): Promise<void> {
  assertTwoClients(id, otherId)
  return write(async (tx) => {
    if ((await tx.client.count({ where: { id: { in: [id, otherId] }, erasedAt: null } })) < 2)
      throw new AppError('not_found')
    if (!(await storeDistinct(tx, id, otherId))) return
    await recordChange(tx, actor, {
      entity: 'client',
      entityId: id,
      action: 'updated',
      after: { distinctFrom: `#${otherId}` },
    })
  })
}
