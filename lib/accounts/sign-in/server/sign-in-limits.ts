import type { NextRequest } from 'next/server'
import { callerAddress } from '@/lib/platform/http/server/caller'
import { exhaustedUntil, type Limit } from '@/lib/platform/http/server/throttle'
import { HOUR_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { knownDevice } from './sign-in-cookies'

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
export async function signInLimits(request: NextRequest, username: string, now: Date): Promise<SignInLimits> {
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
