import type { Contact } from '@/lib/bookings/core/server/match-client'
import { WITH_TREATMENTS } from '@/lib/bookings/core/server/present-booking'
import { searchColumns } from '@/lib/bookings/core/server/search-columns'
import { upcomingOrRestorable } from '@/lib/bookings/core/server/upcoming'
import { notifyOfBooking } from '@/lib/messaging/notices/server/notify-of-booking'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { assertCurrent } from '@/lib/platform/http/errors'
import { searchText } from '@/lib/platform/text/search'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { requirePhone } from '@/lib/salon/settings/server/require-phone'
import type { ClientDetails, ClientUpdate } from '../schemas'
import { getClient } from './get-client'

const CONTACT_FIELDS = ['name', 'phone', 'email', 'locale'] as const
/** Those that no booking has a copy of. */
const RECORD_FIELDS = ['secondPhone', 'birthday', 'notes'] as const

/** Only the corrected fields, so that a number she gave for one visit outlives a corrected spelling. */
async function correctUpcomingBookings(
  tx: Transaction,
  actor: Actor,
  clientId: number,
  corrections: Partial<Contact>,
): Promise<void> {
  for (const booking of await tx.booking.findMany({
    where: { clientId, ...upcomingOrRestorable(actor.now) },
    include: WITH_TREATMENTS,
  })) {
    const corrected = { ...booking, ...corrections }
    if (CONTACT_FIELDS.every((field) => corrected[field] === booking[field])) continue
    const { id, name, email, phone } = corrected
    await tx.booking.update({
      where: { id },
      data: { ...corrections, searchText: searchText(name, email, phone), version: { increment: 1 } },
    })
    await recordChange(tx, actor, {
      entity: 'booking',
      entityId: id,
      action: 'updated',
      after: { contactEdited: true },
    })
    await notifyOfBooking(tx, { bookingId: id, before: booking, by: 'staff' }, actor.now)
  }
}

/** Changes what the update names. Past bookings keep the details that were given for them. */
export function updateClient(id: number, update: ClientUpdate, actor: Actor): Promise<ClientDetails> {
  return write(async (tx) => {
    const before = await getClient(id, actor.now, tx)
    assertCurrent(before, update.version)
    const { settings } = await loadSalon(tx)
    const { name = before.name, email = before.email, locale = before.locale, notes = before.notes } = update
    const phone =
      update.phone === undefined ? before.phone : update.phone && requirePhone(update.phone, settings)
    const contact = { name, email, phone, locale }
    const corrected = CONTACT_FIELDS.filter((field) => contact[field] !== before[field])
    const { birthday = before.birthday } = update
    const secondPhone =
      update.secondPhone === undefined
        ? before.secondPhone
        : update.secondPhone && requirePhone(update.secondPhone, settings, 'secondPhone')
    const details = { ...contact, secondPhone, birthday, notes }
    const edited = [...corrected, ...RECORD_FIELDS.filter((field) => details[field] !== before[field])]
    if (edited.length === 0) return before

    await tx.client.update({
      where: { id },
      data: { ...details, ...searchColumns(details, before.aliases), version: { increment: 1 } },
    })
    await correctUpcomingBookings(
      tx,
      actor,
      id,
      Object.fromEntries(corrected.map((field) => [field, contact[field]])),
    )
    await recordChange(tx, actor, { entity: 'client', entityId: id, action: 'updated', undisclosed: edited })
    return getClient(id, actor.now, tx)
  })
}
