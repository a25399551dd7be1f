import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { fieldError } from '@/lib/platform/http/errors'
import { refundUse, spendUse } from '@/lib/platform/http/server/throttle'
import { phrase } from '@/lib/platform/i18n/phrase'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import type { SignedInUser } from '../schemas'
import { logProof } from './log-proof'
import { verifyPassword } from './passwords'
import type { SignedInActor } from './recheck-rights'

const TRUSTED_MS = 15 * MINUTE_MS

export function trustedUntil({ signIn }: SignedInUser): Date {
  return new Date(signIn.createdAt.getTime() + TRUSTED_MS)
}

/** Asks for the password again unless the sign-in is recent, since the front desk's screen is shared. */
export async function confirmIdentity(actor: SignedInActor, password: string | undefined): Promise<void> {
  if (password) return confirmPassword(actor, password)
  if (actor.now > trustedUntil(actor.user))
    throw fieldError('currentPassword', phrase('users.errors.currentPasswordNeeded'))
}

export async function confirmPassword({ user, now }: SignedInActor, password: string): Promise<void> {
  // Tries are limited per sign-in, so that guesses at one screen do not block the user at another.
  const limits = [{ subject: `current password ${user.signIn.id}`, max: 10, windowMs: 15 * MINUTE_MS }]
  await write((tx) => spendUse(tx, limits, now), { background: true, partial: true })
  const stored = await read.user.findUnique({ where: { id: user.id } })
  const isRight = await verifyPassword(stored?.passwordHash, password)
  logProof('currentPassword', user.id, isRight)
  if (!isRight) throw fieldError('currentPassword', phrase('users.errors.currentPasswordWrong'))
  await write((tx) => refundUse(tx, limits), { partial: true })
}
