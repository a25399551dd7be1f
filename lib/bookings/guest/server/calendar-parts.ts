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

/** What lets a calendar app replace its copy: a lasting UID, and a SEQUENCE that rises with each change. */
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

/** The library leaves the last line without the ending that RFC 5545 asks for. */
export function calendarText(calendar: ICalCalendar): string {
  return `${calendar.toString()}\r\n`
}

export function calendarReply(text: string, headers: Headers): Response {
  headers.set('Content-Type', 'text/calendar; charset=utf-8')
  headers.set('X-Robots-Tag', 'noindex')
  return new Response(text, { headers })
}
