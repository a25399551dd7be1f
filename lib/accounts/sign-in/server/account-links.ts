import type { Prisma, Reader, Rows, Transaction } from '@/lib/platform/db/types'
import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { hashToken, randomToken } from '@/lib/platform/runtime/tokens'

type Purpose = 'first-admin' | 'password'

const OWNER_BY_PURPOSE: Record<Purpose, Prisma.AccountLinkWhereInput> = {
  'first-admin': { userId: null },
  password: { userId: { not: null } },
}

/** Stores a single-use link and returns its token. Without a user, the link creates the first admin. */
export async function issueAccountLink(
  tx: Transaction,
  userId: number | null,
  now: Date,
  lifeMs: number,
): Promise<string> {
  const token = randomToken()
  await tx.accountLink.deleteMany({ where: { expiresAt: { lte: now } } })
  await tx.accountLink.create({
    data: { tokenHash: hashToken(token), userId, expiresAt: new Date(now.getTime() + lifeMs) },
  })
  return token
}

export function findAccountLink(
  db: Reader,
  purpose: Purpose,
  token: string,
  now: Date,
): Promise<Rows.AccountLink | null> {
  return db.accountLink.findFirst({
    where: { tokenHash: hashToken(token), expiresAt: { gt: now }, ...OWNER_BY_PURPOSE[purpose] },
  })
}

export async function requireAccountLink(
  db: Reader,
  purpose: Purpose,
  token: string,
  now: Date,
): Promise<Rows.AccountLink> {
  const link = await findAccountLink(db, purpose, token, now)
  if (!link) throw fieldError('token', phrase('validation.linkExpired'))
  return link
}
