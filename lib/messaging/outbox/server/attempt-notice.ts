import type { Setback } from '@/lib/messaging/channels/server/channel'
import { channelOf } from '@/lib/messaging/channels/server/channels'
import { wordingOf } from '@/lib/messaging/notices/letter'
import { composeNotice } from '@/lib/messaging/notices/server/compose-notice'
import { DAYTIME_KINDS, type NoticeKind } from '@/lib/messaging/notices/server/composers'
import type { Prisma, Rows } from '@/lib/platform/db/types'
import { describeFailure, log } from '@/lib/platform/runtime/log'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { nextDaytime } from '@/lib/platform/time/daytime'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

const FIRST_PAUSE_MS = 15_000
const LONGEST_PAUSE_MS = 30 * MINUTE_MS
/** A refused notice gets this many attempts, because some servers answer a passing fault with a permanent code. */
const ATTEMPTS_AFTER_REFUSAL = 3

type Outcome = Prisma.NoticeUpdateManyMutationInput

function afterSetback(notice: Rows.Notice, setback: Setback, now: Date): Outcome {
  log().warn(
    { notice: notice.id, channel: notice.channel, kind: notice.kind, failure: setback.failure },
    'notice not sent',
  )
  const attempts = notice.attempts + 1
  const dueAt = new Date(now.getTime() + Math.min(FIRST_PAUSE_MS * 2 ** notice.attempts, LONGEST_PAUSE_MS))
  const isFinal =
    dueAt >= notice.expiresAt || (setback.failure === 'refused' && attempts >= ATTEMPTS_AFTER_REFUSAL)
  return { ...setback, attempts, dueAt, status: isFinal ? 'failed' : 'waiting' }
}

async function tryToSend(notice: Rows.Notice, clock: () => Date): Promise<Outcome> {
  const now = clock()
  const salon = await loadSalon()
  const letter = await composeNotice(notice, salon, now)
  if (!letter) return { status: 'dropped' }
  const wording = wordingOf(letter) as object
  if (notice.expiresAt <= now) return { status: 'failed', failure: notice.failure ?? 'expired', wording }
  if (DAYTIME_KINDS.includes(notice.kind as NoticeKind)) {
    const dueAt = new Date(nextDaytime(now.getTime(), salon.settings.timeZone))
    if (dueAt > now) return { status: 'waiting', dueAt }
  }
  const setback = await channelOf(notice).send(notice, letter, salon.settings)
  if (setback) return { ...afterSetback(notice, setback, clock()), wording }
  const attempts = notice.attempts + 1
  return { status: 'sent', sentAt: clock(), attempts, failure: null, failureDetail: null, wording }
}

/** Sends a claimed notice if it still applies, and returns what to store of that. It never rejects. */
export function attemptNotice(notice: Rows.Notice, clock: () => Date): Promise<Outcome> {
  return tryToSend(notice, clock).catch((error: unknown) => {
    log().error({ notice: notice.id, failure: describeFailure(error) }, 'notice not composed')
    return afterSetback(notice, { failure: 'internal', failureDetail: null }, clock())
  })
}
