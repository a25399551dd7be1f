import { randomUUID } from 'node:crypto'
import type { MailData, MailKind } from '@/lib/messaging/notices/server/composers'
import type { Reader, Transaction } from '@/lib/platform/db/types'
import type { Locale } from '@/lib/platform/i18n/locales'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { wakeWorker } from '@/lib/platform/runtime/signals'
import { DAY_MS } from '@/lib/platform/time/dates'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { Settings } from '@/lib/salon/settings/settings'

const LIFE_MS = 2 * DAY_MS

export interface NewMail<Kind extends MailKind> {
  kind: Kind
  to: string
  locale: Locale
  /** JSON for the composer. Never a token. */
  data: MailData<Kind>
  /** Whom it is about, so that it is erased with her. */
  bookingId?: number
  contactMessageId?: number
  waitingEntryId?: number
  /** A second mail with the same key is not queued. */
  key?: string
  dueAt?: Date
  /** When it is no longer worth sending; after two days at the latest. */
  expiresAt?: Date
}

/** Call it in the transaction that causes the mail. Returns its id, or null if none was queued. */
export async function queueMail<Kind extends MailKind>(
  tx: Transaction,
  mail: NewMail<Kind>,
  now: Date,
): Promise<number | null> {
  if (!isMailOn()) return null
  const select = { id: true }
  if (mail.key && (await tx.mail.findUnique({ where: { key: mail.key }, select }))) return null
  const { dueAt = now } = mail
  const expiresAt = new Date(Math.min(mail.expiresAt?.getTime() ?? Infinity, dueAt.getTime() + LIFE_MS))
  const { id } = await tx.mail.create({
    data: {
      ...mail,
      data: mail.data as object,
      status: 'waiting',
      messageId: randomUUID(),
      dueAt,
      expiresAt,
      createdAt: now,
    },
    select,
  })
  if (dueAt <= now) wakeWorker()
  return id
}

/** The address in the settings or, without one, that of the first admin. */
export async function salonAddress(db: Reader, settings: Settings): Promise<string | null> {
  if (settings.email) return settings.email
  const admin = await db.user.findFirst({ where: { isAdmin: true }, orderBy: { id: 'asc' } })
  return admin && (admin.email || admin.username)
}

/** A mail to the salon itself, in its own language. */
export async function queueSalonMail<Kind extends MailKind>(
  tx: Transaction,
  mail: Omit<NewMail<Kind>, 'to' | 'locale'>,
  now: Date,
): Promise<number | null> {
  if (!isMailOn()) return null
  const { settings } = await loadSalon(tx)
  const to = await salonAddress(tx, settings)
  return to ? queueMail(tx, { ...mail, to, locale: settings.locale }, now) : null
}
