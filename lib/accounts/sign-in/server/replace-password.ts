import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import { endSignInsOf } from './end-sign-in'

/** Ends all of a user's sign-ins and password links. */
export async function revokeAccess(tx: Transaction, userId: number): Promise<void> {
  await endSignInsOf(tx, userId)
  await tx.accountLink.deleteMany({ where: { userId } })
}

export async function replacePassword(
  tx: Transaction,
  { id, username }: Rows.User,
  passwordHash: string,
  actor: Actor,
): Promise<void> {
  await tx.user.update({ where: { id }, data: { passwordHash, version: { increment: 1 } } })
  await revokeAccess(tx, id)
  await recordChange(tx, actor, {
    entity: 'user',
    entityId: id,
    label: username,
    action: 'updated',
    undisclosed: ['password'],
  })
}
