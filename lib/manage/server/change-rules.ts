import { AppError } from '@/lib/api/errors'
import type { BookingRow } from '@/lib/booking/server/present-booking'
import { toTreatment } from '@/lib/booking/server/resolve-visit'
import { bookedTerms } from '@/lib/booking/server/visit-rows'
import { keepsCourseIntervals } from '@/lib/courses/places'
import type { Rows } from '@/lib/db/types'
import { phrase } from '@/lib/i18n/phrase'
import type { Salon } from '@/lib/salon/server/load-salon'
import type { Settings } from '@/lib/salon/settings'
import type { Treatment } from '@/lib/scheduling/types'
import { MINUTE_MS } from '@/lib/time/dates'
import { dateAt } from '@/lib/time/wall-clock'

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
