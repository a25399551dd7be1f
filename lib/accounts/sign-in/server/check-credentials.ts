import type { NextRequest } from 'next/server'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { AppError } from '@/lib/platform/http/errors'
import { assertWithinLimits, countUse, refundUse, spendUse } from '@/lib/platform/http/server/throttle'
import type { LoginRequest } from '../schemas'
import { checkSecondFactor } from './check-second-factor'
import { verifyPassword } from './passwords'
import { signInLimits } from './sign-in-limits'
import { type NewSignIn, startSignIn } from './start-sign-in'

/** The one credential check, behind both /api/auth/login and NextAuth's own route. */
export async function checkCredentials(
  { username, password, code }: LoginRequest,
  request: NextRequest,
  now: Date,
): Promise<NewSignIn> {
  const { enforced, watched } = await signInLimits(request, username, now)
  await assertWithinLimits(enforced, now)
  // Count the try before the slow hash and refund it on success, so parallel guesses cannot outrun the limit.
  await write(
    async (tx) => {
      await spendUse(tx, enforced, now)
      await countUse(tx, watched, now)
    },
    { background: true },
  )

  const user = await read.user.findUnique({ where: { username } })
  const isRight = await verifyPassword(user?.passwordHash, password)
  if (!user || !isRight) throw new AppError('invalid_credentials')
  await write((tx) => refundUse(tx, [...enforced, ...watched]), { background: true })
  await checkSecondFactor(user.id, code, now)

  return write(async (tx) => {
    const isUnchanged = await tx.user.count({ where: { id: user.id, passwordHash: user.passwordHash } })
    if (!isUnchanged) throw new AppError('invalid_credentials')
    return startSignIn(tx, user, request, now)
  })
}
