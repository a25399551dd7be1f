import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import type { SignedInUser, SignIn } from '../schemas'
import { describeDevice } from './describe-device'
import { liveSignIns } from './sign-in-expiry'

/** Lists a user's sign-ins: the current one first, then the most recently used. */
export async function listSignIns(user: SignedInUser, now: Date): Promise<SignIn[]> {
  const rows = await read.signIn.findMany({
    where: { userId: user.id, ...liveSignIns(now) },
    orderBy: [{ lastSeenAt: 'desc' }, { id: 'desc' }],
  })
  return rows
    .map(({ id, userAgent, createdAt, lastSeenAt }) => ({
      id,
      ...describeDevice(userAgent),
      createdAt: createdAt.toISOString(),
      lastSeenAt: lastSeenAt.toISOString(),
      isCurrent: id === user.signIn.id,
    }))
    .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent))
}

/** Ends one of a user's sign-ins or, without an id, all of them. One that has already ended is no error. */
export async function endOwnSignIns(user: SignedInUser, id?: number): Promise<void> {
  await write((tx) => tx.signIn.deleteMany({ where: { userId: user.id, id } }))
}
