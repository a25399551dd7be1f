import { isDeepStrictEqual } from 'node:util'
import type { Booking } from '@/lib/bookings/core/schemas'
import { bookingChange } from '@/lib/bookings/core/server/booking-change'
import { assertChangeable, NAMELESS } from '@/lib/bookings/core/server/erased-booking'
import { getBooking, readBookingRow } from '@/lib/bookings/core/server/get-booking'
import { memberDiscount } from '@/lib/bookings/core/server/member-discount'
import { placeBooking } from '@/lib/bookings/core/server/place-booking'
import { presentBooking } from '@/lib/bookings/core/server/present-booking'
import { followBooking } from '@/lib/bookings/courses/server/follow-booking'
import { notifyOfBooking } from '@/lib/messaging/notices/server/notify-of-booking'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Prisma, Reader } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { assertCurrent, fieldError } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { searchText } from '@/lib/platform/text/search'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { requirePhone } from '@/lib/salon/settings/server/require-phone'
import type { BookingUpdate } from '../schemas'

function isReassigned({ treatments }: Booking, { therapistId, therapistIds }: BookingUpdate): boolean {
  const wanted = therapistIds ?? treatments.map(() => therapistId)
  return wanted.some((id, position) => id !== undefined && id !== treatments[position]?.therapistId)
}

function needsPlacing(before: Booking, update: BookingUpdate): boolean {
  const { status = before.status, date = before.date, time = before.time, serviceIds } = update
  const bookedIds = before.treatments.map(({ serviceId }) => serviceId)
  return (
    date !== before.date ||
    time !== before.time ||
    (before.status === 'cancelled' && status !== 'cancelled') ||
    !isDeepStrictEqual(serviceIds ?? bookedIds, bookedIds) ||
    isReassigned(before, update)
  )
}

async function discountAfter(
  db: Reader,
  before: Booking,
  { hasDiscount, date }: BookingUpdate,
): Promise<number> {
  if (hasDiscount === undefined) return before.discountPercent
  if (!hasDiscount) return 0
  const percent = before.discountPercent || (await memberDiscount(db, before.clientId, date ?? before.date))
  if (percent === 0) throw fieldError('hasDiscount', phrase('booking.noMember'))
  return percent
}

function ownFields({ settings }: Salon, before: Booking, update: BookingUpdate): Prisma.BookingUpdateInput {
  const {
    status = before.status,
    cancelReason = before.cancelReason,
    name = before.name,
    email = before.email,
  } = update
  if (update.cancelReason && status !== 'cancelled')
    throw fieldError('cancelReason', phrase('validation.invalid'))
  const phone =
    update.phone === undefined ? before.phone : update.phone && requirePhone(update.phone, settings)
  return {
    status,
    cancelReason: status === 'cancelled' ? cancelReason : null,
    name,
    email,
    phone,
    searchText: searchText(name, email, phone),
    note: update.note,
    // Handed to a colleague, the visit is no longer with the therapist she asked for.
    hasChosenTherapist:
      update.hasChosenTherapist ?? (before.hasChosenTherapist && !isReassigned(before, update)),
  }
}

/** Changes what the update names, all of it or nothing. Whatever comes to hold a time is checked first. */
export function updateBooking(
  id: number,
  update: BookingUpdate,
  actor: Actor,
  locale: Locale,
): Promise<Booking> {
  return write(async (tx) => {
    const row = await readBookingRow(tx, id)
    assertCurrent(row, update.version)
    assertChangeable(row, update, actor.now)
    const salon = await loadSalon(tx)
    const before = presentBooking(row, salon, locale)
    const { date = before.date, time = before.time } = update

    const data = {
      ...ownFields(salon, before, update),
      ...(before.isErased && NAMELESS),
      discountPercent: await discountAfter(tx, before, update),
    }
    await tx.booking.update({ where: { id }, data })
    const isOverbooked =
      needsPlacing(before, update) &&
      (await placeBooking(tx, salon, row, { ...update, date, time }, actor.now))
    await followBooking(tx, before, update)

    const after = await getBooking(id, locale, tx)
    if (isDeepStrictEqual(after, before)) return before
    const { version } = await tx.booking.update({ where: { id }, data: { version: { increment: 1 } } })
    const change = bookingChange(before, after, isOverbooked)
    await recordChange(tx, actor, { entity: 'booking', entityId: id, action: 'updated', ...change })
    await notifyOfBooking(tx, { bookingId: id, before: row, by: 'staff' }, actor.now)
    return { ...after, version }
  })
}
