import { keepsCourseIntervals } from '@/lib/bookings/courses/places'
import type { Rows } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { dateAt } from '@/lib/platform/time/wall-clock'
import type { Settings } from '@/lib/salon/settings/settings'
import { isOpen } from '@/lib/scheduling/booking-status'

/** The last instant at which the guest may change the visit herself, or null if she no longer may. */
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

/**
 * Whether a guest may move to this date: a course's minimum interval applies, except on the visit's present day.
 * Online bookings are exempt, since anyone can book in a client's name and the days offered would reveal her course.
 */
export function isAllowedDay(booking: Rows.Booking, date: string, { timeZone }: Settings): boolean {
  if (booking.source === 'online') return true
  return keepsCourseIntervals(booking, date) || date === dateAt(booking.startsAt, timeZone)
}
