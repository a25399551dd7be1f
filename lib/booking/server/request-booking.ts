import { AppError } from '@/lib/api/errors'
import { read } from '@/lib/db/read'
import { write } from '@/lib/db/write'
import type { Locale } from '@/lib/i18n/locales'
import { assertRequestsOpen } from '@/lib/junk/server/request-cap'
import { notifyOfBooking } from '@/lib/mail/server/notify-of-booking'
import { manageUrl } from '@/lib/manage/server/manage-link'
import { fromCents, totalCents } from '@/lib/money/cents'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { requirePhone } from '@/lib/salon/server/require-phone'
import { planVisit } from '@/lib/scheduling/plan-visit'
import { loadSchedule } from '@/lib/scheduling/server/load-schedule'
import { assertWithinLimits, spendUse } from '@/lib/throttle/server/throttle'
import { HOUR_MS, MINUTE_MS } from '@/lib/time/dates'
import { toInstant } from '@/lib/time/wall-clock'
import type { BookingRequest, Receipt } from '../schemas'
import { findRepeat, identifyRequest } from './find-repeat'
import { insertBooking } from './insert-booking'
import { chosenTherapist, requestedServices, toTreatment } from './resolve-visit'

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
