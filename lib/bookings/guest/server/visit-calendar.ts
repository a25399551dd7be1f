import { domainToASCII } from 'node:url'
import { ICalAttendeeStatus, ICalCalendarMethod } from 'ical-generator'
import type { Rows } from '@/lib/platform/db/types'
import { isolateLtr } from '@/lib/platform/i18n/format'
import { translatorFor } from '@/lib/platform/i18n/load-messages'
import type { Locale } from '@/lib/platform/i18n/locales'
import { cleanLine } from '@/lib/platform/text/clean'
import { formatPhone } from '@/lib/platform/text/phone'
import { senderOf } from '@/lib/salon/settings/server/sender'
import type { Settings } from '@/lib/salon/settings/settings'
import { bookingEvent, type CalendarBooking, calendarText, newCalendar } from './calendar-parts'

/** A calendar attachment, in the shape of nodemailer's `icalEvent`. */
export interface CalendarFile {
  filename: string
  method: 'PUBLISH' | 'REQUEST' | 'CANCEL'
  content: string
}

/** Spells an address as a mail's headers do, since calendars compare the two. */
function asInHeaders(address: string): string {
  return address.replace(/[^@]+$/, (domain) => domainToASCII(domain) || domain)
}

/**
 * Makes the calendar file of a guest's visit, in her language. Calendars are often shared, so it names no service and
 * leaves out the link to her page. A download is published. A mailed file invites the `attendee`, because some
 * calendars apply a change or a cancellation only to an invitation from the mail's own sender.
 */
export async function visitCalendar(
  booking: CalendarBooking & Pick<Rows.Booking, 'locale'>,
  settings: Settings,
  now: Date,
  attendee?: string,
): Promise<CalendarFile> {
  const t = await translatorFor(booking.locale as Locale)
  const { street, postalCode, city, phone } = settings
  const salon = cleanLine(settings.name)
  const method = booking.status === 'cancelled' ? 'CANCEL' : attendee ? 'REQUEST' : 'PUBLISH'
  const calendar = newCalendar().method(ICalCalendarMethod[method])
  calendar.createEvent({
    ...bookingEvent(booking, now),
    summary: t(booking.status === 'pending' ? 'calendar.requested' : 'calendar.visit', { salon }),
    location: [salon, street, `${postalCode} ${city}`].map(cleanLine).filter(Boolean).join(', '),
    description: phone ? t('calendar.phone', { phone: isolateLtr(formatPhone(phone)) }) : null,
    // RFC 5546 requires an organizer. Its name cannot hold quotation marks or backslashes, which have no escape.
    organizer: { name: salon.replace(/["\\]/g, ''), email: asInHeaders(senderOf(settings).address) },
    attendees: attendee
      ? [{ email: asInHeaders(attendee), rsvp: false, status: ICalAttendeeStatus.ACCEPTED }]
      : [],
  })
  return { filename: 'appointment.ics', method, content: calendarText(calendar) }
}
