import type { Reader } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import { environment } from '@/lib/platform/runtime/environment'
import type { Settings } from '@/lib/salon/settings/settings'

const RETRY_AFTER_SECONDS = 3600

/** How full the cap on open requests is, from 0 to 1. Imported requests and those whose time has passed do not count. */
export async function capShare(db: Reader, settings: Settings, now: Date): Promise<number> {
  const { maxOpenRequests, autoConfirm, autoConfirmOnlyReturning } = settings
  if ((autoConfirm && !autoConfirmOnlyReturning) || environment().RATE_LIMITS === 'off') return 0
  const where = { status: 'pending', startsAt: { gt: now }, isImported: false }
  return (await db.booking.count({ where, take: maxOpenRequests })) / maxOpenRequests
}

export async function areRequestsPaused(db: Reader, settings: Settings, now: Date): Promise<boolean> {
  return (await capShare(db, settings, now)) >= 1
}

export async function assertRequestsOpen(db: Reader, settings: Settings, now: Date): Promise<void> {
  if (await areRequestsPaused(db, settings, now)) {
    throw new AppError('requests_paused', { retryAfterSeconds: RETRY_AFTER_SECONDS })
  }
}
