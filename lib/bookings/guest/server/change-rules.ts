import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import { shortIntervals } from '@/lib/bookings/courses/intervals'
import { readSessions } from '@/lib/bookings/courses/server/read-sessions'
import type { Reader, Rows } from '@/lib/platform/db/types'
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
 * Tells to which dates a guest may move: the minimum interval applies, except on the visit's present day. Online
 * bookings are exempt, since anyone can book in a client's name and the days offered would reveal her other visits.
 */
export async function readAllowedDays(
  db: Reader,
  { id, clientId, source, startsAt, lines }: BookingRow,
  { timeZone }: Settings,
  now: Date,
): Promise<(date: string) => boolean> {
  const hers = source === 'online' || clientId === null ? [] : await readSessions(clientId, now, db)
  const serviceIds = lines.map(({ serviceId }) => serviceId)
  return (date) =>
    date === dateAt(startsAt, timeZone) || shortIntervals(hers, { id, date, serviceIds }).length === 0
}
