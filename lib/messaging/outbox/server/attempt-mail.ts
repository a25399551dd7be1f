import { type Setback, transmitMail } from '@/lib/messaging/channels/server/transmit-mail'
import { wordingOf } from '@/lib/messaging/notices/letter'
import { nextDaytime } from '@/lib/messaging/notices/reminder-time'
import { composeMail } from '@/lib/messaging/notices/server/compose-mail'
import { DAYTIME_KINDS, type MailKind } from '@/lib/messaging/notices/server/composers'
import type { Prisma, Rows } from '@/lib/platform/db/types'
import { describeFailure, log } from '@/lib/platform/runtime/log'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

const FIRST_PAUSE_MS = 15_000
const LONGEST_PAUSE_MS = 30 * MINUTE_MS
/** Some servers answer a passing fault with a permanent code. */
const ATTEMPTS_AFTER_REFUSAL = 3

type Outcome = Prisma.MailUpdateManyMutationInput

function afterSetback(mail: Rows.Mail, setback: Setback, now: Date): Outcome {
  log().warn({ mail: mail.id, kind: mail.kind, failure: setback.failure }, 'mail not sent')
  const attempts = mail.attempts + 1
  const dueAt = new Date(now.getTime() + Math.min(FIRST_PAUSE_MS * 2 ** mail.attempts, LONGEST_PAUSE_MS))
  const isFinal =
    dueAt >= mail.expiresAt || (setback.failure === 'refused' && attempts >= ATTEMPTS_AFTER_REFUSAL)
  return { ...setback, attempts, dueAt, status: isFinal ? 'failed' : 'waiting' }
}

async function tryToSend(mail: Rows.Mail, clock: () => Date): Promise<Outcome> {
  const now = clock()
  const salon = await loadSalon()
  const letter = await composeMail(mail, salon, now)
  if (!letter) return { status: 'dropped' }
  const wording = wordingOf(letter) as object
  if (mail.expiresAt <= now) return { status: 'failed', failure: mail.failure ?? 'expired', wording }
  if (DAYTIME_KINDS.includes(mail.kind as MailKind)) {
    const dueAt = new Date(nextDaytime(now.getTime(), salon.settings.timeZone))
    if (dueAt > now) return { status: 'waiting', dueAt }
  }
  const setback = await transmitMail(mail, letter, salon.settings)
  if (setback) return { ...afterSetback(mail, setback, clock()), wording }
  const attempts = mail.attempts + 1
  return { status: 'sent', sentAt: clock(), attempts, failure: null, failureDetail: null, wording }
}

/** Sends a claimed mail if it still applies, and returns what to store of that. It never rejects. */
export function attemptMail(mail: Rows.Mail, clock: () => Date): Promise<Outcome> {
  return tryToSend(mail, clock).catch((error: unknown) => {
    log().error({ mail: mail.id, failure: describeFailure(error) }, 'mail not composed')
    return afterSetback(mail, { failure: 'internal', failureDetail: null }, clock())
  })
}
