import type { CurrentUser } from '@/lib/accounts/sign-in/schemas'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { AppError, found } from '@/lib/platform/http/errors'
import { spendUse } from '@/lib/platform/http/server/throttle'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { wakeWorker } from '@/lib/platform/runtime/signals'
import { HOUR_MS } from '@/lib/platform/time/dates'
import type { MailRecord } from '../schemas'
import { queueMail } from './queue-mail'
import { presentMail } from './read-outbox'

const TESTS_PER_HOUR = 20

function assertMailOn(): void {
  if (!isMailOn()) throw new AppError('conflict', { message: phrase('outbox.off.title') })
}

async function unsentMail(tx: Transaction, id: number): Promise<Rows.Mail> {
  const mail = found(await tx.mail.findUnique({ where: { id } }))
  if (mail.status === 'waiting' || mail.status === 'failed') return mail
  throw new AppError('conflict', { message: phrase('outbox.settled') })
}

/** Has it tried at once, even if it had expired. One that no longer applies is dropped then. */
export function retryMail(id: number, now: Date): Promise<MailRecord> {
  return write(async (tx) => {
    const mail = await unsentMail(tx, id)
    assertMailOn()
    const expiresAt = new Date(Math.max(mail.expiresAt.getTime(), now.getTime() + HOUR_MS))
    wakeWorker()
    return presentMail(
      await tx.mail.update({ where: { id }, data: { status: 'waiting', dueAt: now, expiresAt } }),
    )
  })
}

export function discardMail(id: number): Promise<MailRecord> {
  return write(async (tx) => {
    await unsentMail(tx, id)
    return presentMail(await tx.mail.update({ where: { id }, data: { status: 'dropped' } }))
  })
}

/** To the user's own address. */
export function queueTestMail(user: CurrentUser, locale: Locale, now: Date): Promise<MailRecord> {
  return write(async (tx) => {
    assertMailOn()
    await spendUse(tx, [{ subject: `test mail ${user.id}`, max: TESTS_PER_HOUR, windowMs: HOUR_MS }], now)
    const expiresAt = new Date(now.getTime() + HOUR_MS)
    const to = user.email || user.username
    const id = found(await queueMail(tx, { kind: 'test', to, locale, data: {}, expiresAt }, now))
    return presentMail(await tx.mail.findUniqueOrThrow({ where: { id } }))
  })
}
