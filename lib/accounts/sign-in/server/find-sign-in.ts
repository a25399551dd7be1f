import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { describeFailure, log } from '@/lib/platform/runtime/log'
import { hashToken } from '@/lib/platform/runtime/tokens'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import type { SignedInUser } from '../schemas'
import { liveSignIns } from './sign-in-expiry'

const RENEW_AFTER_MS = 5 * MINUTE_MS
const USER_FIELDS = {
  id: true,
  username: true,
  firstName: true,
  email: true,
  imageUrl: true,
  isAdmin: true,
} as const

/** Notes that a sign-in was used. The request does not wait for it, so a user can still read on a full disk. */
function renew(id: number, now: Date): void {
  write((tx) => tx.signIn.updateMany({ where: { id }, data: { lastSeenAt: now } }), {
    background: true,
  }).catch((error: unknown) => log().warn({ failure: describeFailure(error) }, 'sign-in not renewed'))
}

/** Finds a token's user. It runs on every request, so a deleted, demoted or signed-out user loses access at once. */
export async function findSignIn(
  token: string,
  now: Date,
  { isActivity }: { isActivity: boolean },
): Promise<SignedInUser | null> {
  const signIn = await read.signIn.findFirst({
    where: { tokenHash: hashToken(token), ...liveSignIns(now) },
    select: { id: true, createdAt: true, lastSeenAt: true, lockId: true, user: { select: USER_FIELDS } },
  })
  // Prisma reads the user in a second query, and she may have been deleted in between.
  if (!signIn?.user) return null
  if (isActivity && now.getTime() - signIn.lastSeenAt.getTime() > RENEW_AFTER_MS) renew(signIn.id, now)
  return { ...signIn.user, signIn: { id: signIn.id, createdAt: signIn.createdAt, lockId: signIn.lockId } }
}
