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
import { hashNewPassword } from './passwords'
import { replacePassword } from './replace-password'
import { type NewSignIn, startSignIn } from './start-sign-in'

/** Replaces her earlier link. Her password keeps working until the link is used. */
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

/** Looking does not use the link up, so a messenger's preview cannot. */
export async function usernameOfLink(token: string, now: Date): Promise<string | null> {
  const link = await findAccountLink(read, 'password', token, now)
  const user =
    link && (await read.user.findFirst({ where: { links: { some: { tokenHash: link.tokenHash } } } }))
  return user?.username ?? null
}

/** Signs her in as well, so a limit on failed sign-ins cannot keep her out. */
export async function redeemPasswordLink(
  { token, password, code }: ResetRequest,
  request: NextRequest,
  now: Date,
): Promise<NewSignIn> {
  // Checked first as well, so that a stranger cannot make the server hash.
  const link = await requireAccountLink(read, 'password', token, now)
  const passwordHash = await hashNewPassword(password)
  // Or whoever reads her mail would need no code.
  await checkSecondFactor(found(link.userId), code, now)
  return write(async (tx) => {
    const { tokenHash } = await requireAccountLink(tx, 'password', token, now)
    const user = found(await tx.user.findFirst({ where: { links: { some: { tokenHash } } } }))
    await replacePassword(tx, user, passwordHash, { user, now })
    return startSignIn(tx, user, request, now)
  })
}
