import { readBookingRow } from '@/lib/bookings/core/server/get-booking'
import { queueMail, queueSalonMail } from '@/lib/messaging/outbox/server/queue-mail'
import type { Transaction } from '@/lib/platform/db/types'
import type { Locale } from '@/lib/platform/i18n/locales'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { isSameState, NEWS_KINDS, newsOf, type VisitState } from '../news'
import { type BookingState, snapshotOf, stateOf, type VisitNews } from './visit-snapshot'

/** How long a change by staff waits before the guest is told, so that a slip can be undone unseen. */
export const SETTLING_MS = 30_000

interface BookingEvent {
  bookingId: number
  /** As it was before the change; null for a new booking. */
  before: BookingState | null
  by: VisitNews['by']
}

/** Withdraws news from staff that has not gone out, and returns what the guest then knows. */
async function rewind(tx: Transaction, bookingId: number, before: VisitState): Promise<VisitState | null> {
  const last = await tx.mail.findFirst({
    where: { bookingId, kind: { in: [...NEWS_KINDS] }, status: { not: 'dropped' } },
    orderBy: { id: 'desc' },
  })
  if (!last) return before
  const { visit, known, by } = last.data as unknown as VisitNews
  // What she did herself, she has seen on the screen.
  if (by === 'guest' || last.status === 'sent' || last.status === 'sending') return visit
  const where = { id: last.id }
  if (last.attempts === 0) await tx.mail.delete({ where })
  else await tx.mail.update({ where, data: { status: 'dropped' } })
  return known
}

/** Every operation that makes or changes a booking calls this last in its transaction, after raising `version`. */
export async function notifyOfBooking(tx: Transaction, event: BookingEvent, now: Date): Promise<void> {
  if (!isMailOn()) return
  const { bookingId, by } = event
  const booking = await readBookingRow(tx, bookingId)
  const { timeZone, locale: salonLocale } = (await loadSalon(tx)).settings
  const locale = booking.locale as Locale
  const visit = snapshotOf(booking, timeZone, locale)
  const before = event.before && stateOf(event.before, timeZone)
  if (visit.standing === 'closed' || (before && isSameState(before, visit))) return

  const lastKnown = before && (await rewind(tx, bookingId, before))
  const known = by === 'guest' ? before : lastKnown
  const kind = newsOf(known, visit)
  if (kind && booking.email && booking.startsAt > now) {
    const dueAt = new Date(now.getTime() + (by === 'staff' ? SETTLING_MS : 0))
    const data = { visit, known, by }
    await queueMail(tx, { kind, to: booking.email, locale, data, bookingId, dueAt }, now)
  }
  if (by === 'guest') {
    const data = { visit: snapshotOf(booking, timeZone, salonLocale), known: before, by }
    await queueSalonMail(tx, { kind: before ? 'guestChange' : 'newBooking', data, bookingId }, now)
  }
}
