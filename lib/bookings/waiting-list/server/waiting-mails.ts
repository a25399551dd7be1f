import { queueMail } from '@/lib/messaging/outbox/server/queue-mail'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import type { Locale } from '@/lib/platform/i18n/locales'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { toInstant } from '@/lib/platform/time/wall-clock'
import type { Offer } from '../types'

export function isMailed({ email }: Rows.WaitingEntry): boolean {
  return email !== null && isMailOn()
}

export async function queueJoinedMail(tx: Transaction, entry: Rows.WaitingEntry, now: Date): Promise<void> {
  if (!entry.email) return
  const recipient = { to: entry.email, locale: entry.locale as Locale, waitingEntryId: entry.id }
  await queueMail(tx, { ...recipient, kind: 'waitingJoined', data: {} }, now)
}

export async function queueOfferMail(
  tx: Transaction,
  entry: Rows.WaitingEntry,
  { date, time, timeKeys, toldAt }: Offer,
  timeZone: string,
): Promise<void> {
  if (!entry.email) return
  const recipient = { to: entry.email, locale: entry.locale as Locale, waitingEntryId: entry.id }
  const data = { date, time, hasOthers: timeKeys.length > 1 }
  const expiresAt = new Date(toInstant(date, time, timeZone))
  await queueMail(tx, { ...recipient, kind: 'waitingOffer', data, expiresAt }, new Date(toldAt))
}
