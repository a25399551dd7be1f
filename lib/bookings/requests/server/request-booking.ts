import { insertBooking } from '@/lib/bookings/core/server/insert-booking'
import { requestedServices, toTreatment } from '@/lib/bookings/core/server/resolve-visit'
import { manageUrl } from '@/lib/bookings/guest/server/manage-link'
import { notifyOfBooking } from '@/lib/messaging/notices/server/notify-of-booking'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { AppError } from '@/lib/platform/http/errors'
import { assertWithinLimits, spendUse } from '@/lib/platform/http/server/throttle'
import type { Locale } from '@/lib/platform/i18n/locales'
import { fromCents, totalCents } from '@/lib/platform/money/cents'
import { HOUR_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { toInstant } from '@/lib/platform/time/wall-clock'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { requirePhone } from '@/lib/salon/settings/server/require-phone'
import { chosenTherapist } from '@/lib/salon/team/server/chosen-therapist'
import { planVisit } from '@/lib/scheduling/plan-visit'
import type { BookingRequest, Receipt } from '../schemas'
import { findRepeat, identifyRequest } from './find-repeat'
import { assertRequestsOpen } from './request-cap'

const BOOKINGS_PER_ADDRESS_AND_HOUR = 30

/** A caller whom staff put on the waiting list may have no address. */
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
    const services = requestedServices(salon, request)
    const therapistId = chosenTherapist(salon, request.therapistId)
    const visit = services.map((service) => toTreatment(salon, service, therapistId))
    const plan = planVisit(await loadSchedule(tx, salon, { from: date, to: date, now }), visit, date, time)
    // A guest is never told why: that would say who is in the salon.
    if (plan.conflicts.length > 0) throw new AppError('time_not_free')

    await assertRequestsOpen(tx, salon.settings, now)
    await spendUse(tx, limits, now)
    const status = salon.settings.autoConfirm ? 'confirmed' : 'pending'
    const booking = await insertBooking(
      tx,
      { user: null, now },
      {
        contact,
        date,
        services,
        plan: plan.treatments,
        status,
        source: 'online',
        hasChosenTherapist: therapistId !== undefined,
      },
    )
    const receipt: Receipt = {
      bookingId: booking.id,
      status,
      locale,
      price: fromCents(totalCents(services)),
      duration: (booking.endsAt.getTime() - booking.startsAt.getTime()) / MINUTE_MS,
    }
    await tx.bookingRequest.create({ data: { ...identity, bookingId: booking.id, receipt, createdAt: now } })
    await notifyOfBooking(tx, { bookingId: booking.id, before: null, by: 'guest' }, now)
    return { ...receipt, manageUrl: manageUrl(booking) }
  })
}
