import { isErased } from '@/lib/bookings/core/server/erased-booking'
import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import { maySeeOwnPrice } from '@/lib/bookings/guest/server/guest-price'
import type { Channel } from '@/lib/messaging/channels/server/channel'
import { activeChannels } from '@/lib/messaging/channels/server/channels'
import { UNSENT } from '@/lib/messaging/outbox/constants'
import { queueNotice, tellSalon } from '@/lib/messaging/outbox/server/queue-notice'
import type { Transaction } from '@/lib/platform/db/types'
import { type BookingEvent, UNDO_WINDOW_MS, type Stored } from '@/lib/platform/events/types'
import { toInstant } from '@/lib/platform/time/wall-clock'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { isSameState, newsOf, visitState } from '../news'
import { bookingOf, snapshotOf } from './kinds/visit-wording'
import { recordTold, withdrawAndRecall } from './told'

/** Compares the booking with what the guest knows through one channel, and queues the difference, if any. */
async function tellGuest(
  tx: Transaction,
  channel: Channel,
  salon: Salon,
  booking: BookingRow,
  event: Stored<BookingEvent>,
): Promise<boolean> {
  const { bookingId, at, isByStaff } = event
  const state = { ...visitState(event.after), to: channel.guestAddress(booking) }
  // An event holds no contact details, so a corrected detail counts as unknown before the change.
  const formerContact = {
    ...booking,
    ...Object.fromEntries(event.editedContact.map((field) => [field, null])),
  }
  const before = event.before && { ...visitState(event.before), to: channel.guestAddress(formerContact) }
  if (before && isSameState(before, state) && before.to === state.to) return false

  const recorded = before ? await withdrawAndRecall(tx, bookingId, channel) : undefined
  // A guest who makes a change herself has seen the booking on her screen.
  const known = isByStaff && recorded !== undefined ? recorded : before
  // A guest who is shown only the list price would learn nothing from a notice of an agreed one.
  const seesPrice = await maySeeOwnPrice(booking, state.to, tx)
  const kind = newsOf(known && !seesPrice ? { ...known, agreedMills: state.agreedMills } : known, state)
  // A guest who has arrived hears of a change at the desk.
  if (booking.arrivedAt && kind !== 'cancelled') return false
  if (!kind || !state.to || toInstant(state.date, state.time, salon.settings.timeZone) <= at.getTime())
    return false

  const visit = snapshotOf(event.after, booking, salon, booking.locale)
  const data = {
    visit,
    known: known && { ...known, to: undefined },
    by: isByStaff ? 'staff' : 'guest',
  } as const
  const dueAt = new Date(at.getTime() + (isByStaff ? UNDO_WINDOW_MS : 0))
  const notice = await queueNotice(
    tx,
    { channel, to: state.to, locale: booking.locale },
    { kind, data, bookingId, dueAt },
    at,
  )
  const row = { bookingId, channel: channel.name }
  // If this notice is withdrawn, the record must still say what she knew before it.
  if (isByStaff && recorded === undefined) await recordTold(tx, row, known)
  await recordTold(tx, { ...row, toldAt: at, noticeId: isByStaff ? notice.id : null }, state)
  return true
}

/** Sends a new link, once, if the correction has ended the plain link that the guest's earlier notices carried. */
async function replacePlainLink(
  tx: Transaction,
  channel: Channel,
  booking: BookingRow,
  { editedContact, at }: Stored<BookingEvent>,
): Promise<void> {
  const { id: bookingId, locale, wasPlainLinkSent, linkVersion } = booking
  const to = channel.guestAddress(booking)
  const isCorrection = editedContact.includes('email') || editedContact.includes('phone')
  if (!to || !isCorrection || !wasPlainLinkSent || linkVersion === 0) return
  const where = { bookingId, channel: channel.name, kind: 'newLink', to, status: { not: 'dropped' } }
  if (await tx.notice.count({ where })) return
  const dueAt = new Date(at.getTime() + UNDO_WINDOW_MS)
  await queueNotice(tx, { channel, to, locale }, { kind: 'newLink', data: {}, bookingId, dueAt }, at)
}

export async function tellOfBooking(tx: Transaction, event: Stored<BookingEvent>): Promise<void> {
  const { bookingId, before, after, at } = event
  if (event.isSilent) {
    // A silent change drops the booking's unsent notices, even a receipt that is still on its way.
    await tx.notice.updateMany({ where: { bookingId, status: { in: UNSENT } }, data: { status: 'dropped' } })
    return
  }
  const booking = await bookingOf(event, tx)
  if (!booking || isErased(booking) || visitState(after).standing === 'closed') return

  const salon = await loadSalon(tx)
  for (const channel of activeChannels()) {
    const isTold = await tellGuest(tx, channel, salon, booking, event)
    if (!isTold) await replacePlainLink(tx, channel, booking, event)
  }
  if (event.isByStaff) return
  const visit = snapshotOf(after, booking, salon, salon.settings.locale)
  const data = { visit, known: before && visitState(before), by: 'guest' } as const
  await tellSalon(tx, { kind: before ? 'guestChange' : 'newBooking', data, bookingId }, at)
}
