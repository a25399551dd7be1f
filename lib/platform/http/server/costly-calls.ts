import { environment } from '@/lib/platform/runtime/environment'
import { shared } from '@/lib/platform/runtime/shared'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { AppError } from '../errors'

/** Far more than the guests behind one address need, and a small share of the server's minute. */
export const COSTLY_CALLS_PER_MINUTE = 300

/**
 * Counts a call that anyone can make and that keeps the engine busy, and refuses a flood of them. Unlike the limits
 * in `throttle.ts`, it counts in this process's memory, so that looking at free times writes nothing.
 */
export function countCostlyCall(kind: 'looking' | 'booking', address: string): void {
  if (environment().RATE_LIMITS === 'off') return
  // The request's own time will not do, since a caller can make it old by sending her body slowly.
  const now = Date.now()
  const minute = shared('costlyCalls', () => ({ end: 0, lastCall: 0, counts: new Map<string, number>() }))
  const wasClockPutBack = now < minute.lastCall
  if (now >= minute.end || wasClockPutBack) Object.assign(minute, { end: now + MINUTE_MS, counts: new Map() })
  minute.lastCall = now

  const subject = `${kind} ${address}`
  const count = (minute.counts.get(subject) ?? 0) + 1
  minute.counts.set(subject, count)
  if (count <= COSTLY_CALLS_PER_MINUTE) return
  const retryAfterSeconds = Math.ceil((minute.end - now) / 1000)
  throw new AppError('rate_limited', { retryAfterSeconds })
}
