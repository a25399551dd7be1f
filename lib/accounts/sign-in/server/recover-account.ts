import type { Rows, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { found } from '@/lib/platform/http/errors'
import { liftAllLimits } from '@/lib/platform/http/server/throttle'
import type { PasswordLink } from '../schemas'
import { removeSecondFactor } from './own-second-factor'
import { issuePasswordLink } from './password-links'
import { hashNewPassword } from './passwords'
import { replacePassword } from './replace-password'

async function requireAccount(tx: Transaction, username: string): Promise<Rows.User> {
  return found(await tx.user.findUnique({ where: { username } }))
}

/** Makes a password link for the command line, where access to the database stands in for a sign-in. */
export function recoverByLink(username: string, now: Date): Promise<PasswordLink> {
  return write(async (tx) => issuePasswordLink(tx, await requireAccount(tx, username), { user: null, now }))
}

export function recoverFromLostPhone(username: string, now: Date): Promise<void> {
  return write(async (tx) => removeSecondFactor(tx, await requireAccount(tx, username), { user: null, now }))
}

export async function recoverByPassword(username: string, password: string, now: Date): Promise<void> {
  const passwordHash = await hashNewPassword(password)
  await write(async (tx) => {
    await replacePassword(tx, await requireAccount(tx, username), passwordHash, { user: null, now })
    await liftAllLimits(tx)
  })
}
