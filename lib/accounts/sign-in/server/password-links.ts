import type { NextRequest } from 'next/server'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { read } from '@/lib/platform/db/read'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { found } from '@/lib/platform/http/errors'
import { publicUrl } from '@/lib/platform/runtime/environment'
import { DAY_MS } from '@/lib/platform/time/dates'
import { RESET_PATH } from '../paths'
import type { PasswordLink, ResetRequest } from '../schemas'
import { findAccountLink, issueAccountLink, requireAccountLink } from './account-links'
import { checkSecondFactor } from './check-second-factor'
import { hashChosenPassword } from './chosen-password'
import { logProof } from './log-proof'
import { replacePassword } from './replace-password'
import { type NewSignIn, startSignIn } from './start-sign-in'

/** Makes a password link, which replaces the user's earlier one. Her password works until the link is used. */
export async function issuePasswordLink(
  tx: Transaction,
  user: Rows.User,
  actor: Actor,
): Promise<PasswordLink> {
  await tx.accountLink.deleteMany({ where: { userId: user.id } })
  const token = await issueAccountLink(tx, user.id, actor.now, DAY_MS)
  await recordChange(tx, actor, {
    entity: 'user',
    entityId: user.id,
    label: user.username,
    action: 'updated',
    undisclosed: ['passwordLink'],
  })
  return {
    url: `${publicUrl()}${RESET_PATH}?token=${token}`,
    expiresAt: new Date(actor.now.getTime() + DAY_MS).toISOString(),
  }
}

/** Says whose password link this is. It does not use the link up, since messengers open links for a preview. */
export async function usernameOfLink(token: string, now: Date): Promise<string | null> {
  const link = await findAccountLink(read, 'password', token, now)
  const user =
    link && (await read.user.findFirst({ where: { links: { some: { tokenHash: link.tokenHash } } } }))
  return user?.username ?? null
}

/** Sets the password and signs the user in, so that a limit on failed sign-ins cannot keep her out. */
export async function redeemPasswordLink(
  { token, password, code }: ResetRequest,
  request: NextRequest,
  now: Date,
): Promise<NewSignIn> {
  // Check the link before the slow hash too, so that a stranger cannot keep the server busy hashing.
  const link = await requireAccountLink(read, 'password', token, now)
  const account = found(await read.user.findUnique({ where: { id: found(link.userId) } }))
  logProof('passwordLink', account.id, true)
  const passwordHash = await hashChosenPassword(password, account)
  // Require the second factor here too, or a stolen mailbox would bypass it.
  await checkSecondFactor(account.id, code, now)
  return write(async (tx) => {
    const { tokenHash } = await requireAccountLink(tx, 'password', token, now)
    const user = found(await tx.user.findFirst({ where: { links: { some: { tokenHash } } } }))
    await replacePassword(tx, user, passwordHash, { user, now })
    return startSignIn(tx, user, request, now)
  })
}
