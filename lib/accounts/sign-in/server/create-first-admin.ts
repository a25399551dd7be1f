import type { NextRequest } from 'next/server'
import { recordChange } from '@/lib/platform/audit/server/record-change'
import { read } from '@/lib/platform/db/read'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { DAY_MS } from '@/lib/platform/time/dates'
import type { SetupRequest } from '../schemas'
import { findAccountLink, issueAccountLink, requireAccountLink } from './account-links'
import { hashChosenPassword } from './chosen-password'
import { logProof } from './log-proof'
import { hashNewPassword } from './passwords'
import { type NewSignIn, startSignIn } from './start-sign-in'

interface Account {
  username: string
  firstName?: string | null
  passwordHash: string
}

const ADMINS = { where: { isAdmin: true } }

export async function hasAdmin(): Promise<boolean> {
  return (await read.user.count(ADMINS)) > 0
}

async function insertFirstAdmin(tx: Transaction, account: Account, now: Date): Promise<Rows.User> {
  const user = await tx.user.create({
    data: { ...account, email: account.username, isAdmin: true, createdAt: now },
  })
  await tx.accountLink.deleteMany({ where: { userId: null } })
  await recordChange(
    tx,
    { user, now },
    { entity: 'user', entityId: user.id, label: user.username, action: 'created' },
  )
  return user
}

/** Creates the first admin, unless another instance has just done so. */
export async function createFirstAdmin(username: string, password: string, now: Date): Promise<void> {
  const passwordHash = await hashNewPassword(password)
  await write(async (tx) => {
    if (!(await tx.user.count(ADMINS))) await insertFirstAdmin(tx, { username, passwordHash }, now)
  })
}

/** Returns the token of a link that creates the first admin, or null if there is an admin. */
export function issueFirstAdminLink(now: Date): Promise<string | null> {
  return write(async (tx) => ((await tx.user.count(ADMINS)) ? null : issueAccountLink(tx, null, now, DAY_MS)))
}

export async function isFirstAdminLink(token: string, now: Date): Promise<boolean> {
  return (await findAccountLink(read, 'first-admin', token, now)) !== null
}

export async function redeemFirstAdminLink(
  form: SetupRequest,
  request: NextRequest,
  now: Date,
): Promise<NewSignIn> {
  const { token, password, ...names } = form
  // Check the link before the slow hash too, so that a stranger cannot keep the server busy hashing.
  await requireAccountLink(read, 'first-admin', token, now)
  logProof('setupLink', undefined, true)
  const passwordHash = await hashChosenPassword(password, names)
  return write(async (tx) => {
    await requireAccountLink(tx, 'first-admin', token, now)
    return startSignIn(tx, await insertFirstAdmin(tx, { ...names, passwordHash }, now), request, now)
  })
}
