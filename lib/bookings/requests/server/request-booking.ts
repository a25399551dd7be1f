import { listCents } from '@/lib/bookings/core/prices'
import { commitBooking } from '@/lib/bookings/core/server/commit/commit-booking'
import { termsOf } from '@/lib/bookings/core/server/line-terms'
import { placeVisit } from '@/lib/bookings/core/server/place-visit'
import { requestedServices } from '@/lib/bookings/core/server/resolve-visit'
import { manageUrl } from '@/lib/bookings/guest/server/guest-link'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { assertWithinLimits, spendUse } from '@/lib/platform/http/server/throttle'
import type { Locale } from '@/lib/platform/i18n/locales'
import { fromCents } from '@/lib/platform/money/cents'
import { HOUR_MS } from '@/lib/platform/time/dates'
import { toInstant } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { requirePhone } from '@/lib/salon/settings/server/require-phone'
import { chosenTherapist } from '@/lib/salon/team/server/chosen-therapist'
import { bookedMinutes } from '@/lib/scheduling/lengths'
import type { BookingRequest, Receipt } from '../schemas'
import { findRepeat, identifyRequest } from './find-repeat'
import { assertRequestsOpen } from './request-cap'

const BOOKINGS_PER_ADDRESS_AND_HOUR = 30

/** A request whose e-mail address is optional, since a caller whom staff put on the waiting list may have none. */
type GuestRequest = Omit<BookingRequest, 'email'> & { email: string | null }

interface Guest {
  address: string
  idempotencyKey: string | null
  locale: Locale
  now: Date
}

/** A guest's own booking. It succeeds exactly when the time is among those listed as free. */
export async function requestBooking(request: GuestRequest, guest: Guest): Promise<Receipt> {
  const { name, email, date, time } = request
  const { locale, now } = guest
  const salonOnArrival = await loadSalon()
  const { settings } = salonOnArrival
  const contact = { name, email, phone: requirePhone(request.phone, settings), locale }
  const identity = identifyRequest(salonOnArrival, request, contact, guest.idempotencyKey)
  const start = new Date(toInstant(date, time, settings.timeZone))
  const limits = [
    { subject: `booking ${guest.address}`, max: BOOKINGS_PER_ADDRESS_AND_HOUR, windowMs: HOUR_MS },
  ]

  // A repeat gets its answer even past the limit; a flood is refused before it queues for the lock.
  const answered = await findRepeat(read, identity, start, now)
  if (answered) return answered
  await assertWithinLimits(limits, now)

  return write(async (tx) => {
    const answeredMeanwhile = await findRepeat(tx, identity, start, now)
    if (answeredMeanwhile) return answeredMeanwhile

    const salon = await loadSalon(tx)
    const lines = requestedServices(salon, request).map(termsOf)
    const therapistId = chosenTherapist(salon, request.therapistId)
    const requiredIds = lines.map(() => therapistId)
    const visit = await placeVisit(tx, salon, { date, time, lines, requiredIds, isByStaff: false }, now)
    await assertRequestsOpen(tx, salon.settings, now)
    await spendUse(tx, limits, now)

    const status = salon.settings.autoConfirm ? 'confirmed' : 'pending'
    const draft = {
      ...contact,
      ...visit,
      status,
      source: 'online',
      hasChosenTherapist: therapistId !== undefined,
    }
    const booking = await commitBooking(tx, { user: null, now }, null, draft)
    const receipt: Receipt = {
      bookingId: booking.id,
      status,
      locale,
      price: fromCents(listCents(lines)),
      duration: bookedMinutes(booking),
    }
    await tx.bookingRequest.create({ data: { ...identity, bookingId: booking.id, receipt, createdAt: now } })
    return { ...receipt, manageUrl: manageUrl(booking) }
  })
}
