import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import { toTreatment } from '@/lib/bookings/core/server/resolve-visit'
import { bookedTerms } from '@/lib/bookings/core/server/visit-rows'
import { keepsCourseIntervals } from '@/lib/bookings/courses/places'
import type { Rows } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { dateAt } from '@/lib/platform/time/wall-clock'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { Settings } from '@/lib/salon/settings/settings'
import type { Treatment } from '@/lib/scheduling/types'

export function isOpen({ status }: Pick<Rows.Booking, 'status'>): boolean {
  return status === 'pending' || status === 'confirmed'
}

/** The last instant at which she may change the visit herself; null if that is over. */
export function changeDeadline(booking: Rows.Booking, { cutoffMinutes }: Settings, now: Date): number | null {
  const deadline = booking.startsAt.getTime() - cutoffMinutes * MINUTE_MS
  return isOpen(booking) && now.getTime() <= deadline ? deadline : null
}

export function assertChangeable(booking: Rows.Booking, settings: Settings, now: Date): void {
  if (changeDeadline(booking, settings, now) !== null) return
  throw new AppError('conflict', {
    message: phrase(isOpen(booking) ? 'visit.tooLate' : 'visit.closed'),
    details: { phone: settings.phone, whatsapp: settings.whatsapp },
  })
}

/** Her treatments on their booked terms, tied to a therapist only if she asked for one. */
export function bookedVisit(salon: Salon, { treatments, hasChosenTherapist }: BookingRow): Treatment[] {
  return treatments.map((treatment) =>
    toTreatment(salon, bookedTerms(treatment), hasChosenTherapist ? treatment.therapistId : undefined),
  )
}

/**
 * A course's minimum interval binds her, except on the day that the visit has already. Not for a visit booked
 * online: anyone can book in a client's name, and the days offered would tell of her course.
 */
export function isAllowedDay(booking: Rows.Booking, date: string, { timeZone }: Settings): boolean {
  if (booking.source === 'online') return true
  return keepsCourseIntervals(booking, date) || date === dateAt(booking.startsAt, timeZone)
}
