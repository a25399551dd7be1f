import type { NextRequest } from 'next/server'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { AppError } from '@/lib/platform/http/errors'
import { callerAddress } from '@/lib/platform/http/server/caller'
import {
  assertWithinLimits,
  countUse,
  exhaustedUntil,
  type Limit,
  refundUse,
  spendUse,
} from '@/lib/platform/http/server/throttle'
import { HOUR_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import type { LoginRequest } from '../schemas'
import { checkSecondFactor } from './check-second-factor'
import { logProof } from './log-proof'
import { verifyPassword } from './passwords'
import { knownDevice } from './sign-in-cookies'
import { type NewSignIn, startSignIn } from './start-sign-in'

const WINDOW_MS = 15 * MINUTE_MS
const TRIES = 10

interface SignInLimits {
  enforced: Limit[]
  /** Limits that only count tries and never refuse one. */
  watched: Limit[]
}

/**
 * The limits on one attempt to sign in. None refuses by account alone, or a stranger could lock the owner out. A
 * known browser has its own allowance. While an account is under attack, others get one try per address.
 */
async function signInLimits(request: NextRequest, username: string, now: Date): Promise<SignInLimits> {
  const device = knownDevice(request.cookies, username)
  if (device)
    return {
      enforced: [{ subject: `sign-in device ${device}`, max: TRIES, windowMs: WINDOW_MS }],
      watched: [],
    }

  const address = callerAddress(request)
  const account = { subject: `sign-in account ${username}`, max: 50, windowMs: HOUR_MS }
  const isUnderAttack = (await exhaustedUntil(account, now)) !== null
  return {
    enforced: [
      { subject: `sign-in pair ${address} ${username}`, max: isUnderAttack ? 1 : TRIES, windowMs: WINDOW_MS },
      { subject: `sign-in address ${address}`, max: 5 * TRIES, windowMs: WINDOW_MS },
    ],
    watched: [account],
  }
}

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
    { background: true, partial: true },
  )

  const user = await read.user.findUnique({ where: { username } })
  const isRight = await verifyPassword(user?.passwordHash, password)
  logProof('password', user?.id, isRight)
  if (!user || !isRight) throw new AppError('invalid_credentials')
  await write((tx) => refundUse(tx, [...enforced, ...watched]), { background: true, partial: true })
  await checkSecondFactor(user.id, code, now)

  return write(async (tx) => {
    const isUnchanged = await tx.user.count({ where: { id: user.id, passwordHash: user.passwordHash } })
    if (!isUnchanged) throw new AppError('invalid_credentials')
    return startSignIn(tx, user, request, now)
  })
}
