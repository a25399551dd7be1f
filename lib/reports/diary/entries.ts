import { DAY_MINUTES, toMinutes } from '@/lib/platform/time/dates'
import { holdsTime } from '@/lib/scheduling/booking-status'
import { claimMinutes } from '@/lib/scheduling/lengths'
import type { DiaryBooking, DiaryLine } from './schemas'
import type { Span } from './spans'

/** One line of a booking in the diary. Its span is the line's claim, clean-up included. */
export interface Entry extends Span {
  key: string
  booking: DiaryBooking
  line: DiaryLine
  position: number
  /** Where the clean-up begins. */
  lineEnd: number
}

export function entriesOf(booking: DiaryBooking): Entry[] {
  return booking.treatments.map((line, position) => {
    const start = toMinutes(line.time) + (line.time < booking.time ? DAY_MINUTES : 0)
    const lineEnd = start + line.duration
    const end = start + claimMinutes(line)
    return { key: `${booking.id}.${position}`, booking, line, position, start, lineEnd, end }
  })
}

/** A line's time without its clean-up. */
export function lineSpan({ start, lineEnd }: Entry): Span {
  return { start, end: lineEnd }
}

export function runsPastMidnight(booking: DiaryBooking): boolean {
  return holdsTime(booking) && entriesOf(booking).some(({ lineEnd }) => lineEnd > DAY_MINUTES)
}

/** What a visit still holds after midnight, in the minutes of that next day. */
export function entriesAfterMidnight(booking: DiaryBooking): Entry[] {
  const nextDay = (minute: number): number => Math.max(0, minute - DAY_MINUTES)
  return entriesOf(booking)
    .filter(({ end }) => end > DAY_MINUTES)
    .map((entry) => ({
      ...entry,
      start: nextDay(entry.start),
      lineEnd: nextDay(entry.lineEnd),
      end: nextDay(entry.end),
    }))
}
