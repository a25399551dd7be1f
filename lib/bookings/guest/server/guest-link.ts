import type { Rows } from '@/lib/platform/db/types'
import { publicUrl } from '@/lib/platform/runtime/environment'
import { recordToken, type SignedRecord } from '@/lib/platform/runtime/record-token'

export const VISIT_PURPOSES = { guestPage: 'manage booking', calendar: 'booking calendar' }

/** The guest's own page. The token is in the fragment, which reaches no server log and no referrer. */
export function manageUrl(booking: SignedRecord & Pick<Rows.Booking, 'locale'>): string {
  return `${publicUrl()}/${booking.locale}/visit#${recordToken(VISIT_PURPOSES.guestPage, booking)}`
}

/** The calendar download has its own token in the path, as iPhones need. A proxy may log it, so it opens nothing else. */
export function calendarPath(booking: SignedRecord): string {
  return `/api/calendar/visit/${recordToken(VISIT_PURPOSES.calendar, booking)}.ics`
}
