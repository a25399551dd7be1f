import type { Rows } from '@/lib/platform/db/types'
import { publicUrl } from '@/lib/platform/runtime/environment'
import { recordToken, type SentTo, type SignedRecord } from '@/lib/platform/runtime/record-token'

export const VISIT_PURPOSES = { guestPage: 'manage booking', calendar: 'booking calendar' }

/**
 * The guest's own page. Pass `sentTo` whenever the link goes into a message, so that it ends with that address. The
 * token is in the fragment, which reaches no server log and no referrer.
 */
export function manageUrl(
  booking: SignedRecord & Pick<Rows.Booking, 'locale'>,
  sentTo: SentTo = null,
): string {
  return `${publicUrl()}/${booking.locale}/visit#${recordToken(VISIT_PURPOSES.guestPage, booking, sentTo)}`
}

/** The calendar download has its own token in the path, as iPhones need. A proxy may log it, so it opens nothing else. */
export function calendarPath(booking: SignedRecord, sentTo: SentTo): string {
  return `/api/calendar/visit/${recordToken(VISIT_PURPOSES.calendar, booking, sentTo)}.ics`
}
