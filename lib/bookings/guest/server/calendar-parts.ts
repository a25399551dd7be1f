import ical, { type ICalCalendar, type ICalEventData, ICalEventStatus } from 'ical-generator'
import type { Rows } from '@/lib/platform/db/types'

export type CalendarBooking = Pick<
  Rows.Booking,
  'id' | 'createdAt' | 'version' | 'status' | 'startsAt' | 'endsAt'
>

export function newCalendar(): ICalCalendar {
  return ical({ prodId: { company: 'Almas', product: 'Bookings', language: 'EN' } })
}

function eventStatus(status: string): ICalEventStatus {
  if (status === 'cancelled') return ICalEventStatus.CANCELLED
  return status === 'pending' ? ICalEventStatus.TENTATIVE : ICalEventStatus.CONFIRMED
}

/** Gives an event a lasting UID and a rising SEQUENCE, so that a calendar app replaces its copy. */
export function bookingEvent(booking: CalendarBooking, now: Date, part = 'visit'): ICalEventData {
  return {
    id: `${part}-${booking.id}-${booking.createdAt.getTime()}@almas`,
    sequence: booking.version - 1,
    status: eventStatus(booking.status),
    stamp: now,
    start: booking.startsAt,
    end: booking.endsAt,
  }
}

/** Writes the calendar as text, and adds the last line ending that RFC 5545 asks for and the library omits. */
export function calendarText(calendar: ICalCalendar): string {
  return `${calendar.toString()}\r\n`
}

export function calendarReply(text: string, headers: Headers): Response {
  headers.set('Content-Type', 'text/calendar; charset=utf-8')
  headers.set('X-Robots-Tag', 'noindex')
  return new Response(text, { headers })
}
