import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { hashToken } from '@/lib/platform/runtime/tokens'

export async function endSignIn(token: string): Promise<void> {
  await write((tx) => tx.signIn.deleteMany({ where: { tokenHash: hashToken(token) } }))
}

/** Ends a user's sign-ins, except the one with the id `keptId`. */
export async function endSignInsOf(tx: Transaction, userId: number, keptId?: number): Promise<void> {
  await tx.signIn.deleteMany({ where: { userId, id: { not: keptId } } })
}
