import { DAY_MINUTES, toMinutes } from '@/lib/platform/time/dates'
import { holdsTime } from '@/lib/scheduling/booking-status'
import { claimMinutes } from '@/lib/scheduling/lengths'
import type { DiaryBooking, DiaryTreatment } from './schemas'
import type { Span } from './spans'

/** One line of a booking in the diary. Its span is the line's claim, clean-up included. */
export interface Entry extends Span {
  key: string
  booking: DiaryBooking
  treatment: DiaryTreatment
  position: number
  /** Where the clean-up begins. */
  treatmentEnd: number
}

export function entriesOf(booking: DiaryBooking): Entry[] {
  return booking.treatments.map((treatment, position) => {
    const start = toMinutes(treatment.time) + (treatment.time < booking.time ? DAY_MINUTES : 0)
    const treatmentEnd = start + treatment.duration
    const end = start + claimMinutes(treatment)
    return { key: `${booking.id}.${position}`, booking, treatment, position, start, treatmentEnd, end }
  })
}

/** A line's time without its clean-up. */
export function treatmentSpan({ start, treatmentEnd }: Entry): Span {
  return { start, end: treatmentEnd }
}

export function runsPastMidnight(booking: DiaryBooking): boolean {
  return holdsTime(booking) && entriesOf(booking).some(({ treatmentEnd }) => treatmentEnd > DAY_MINUTES)
}

/** What a visit still holds after midnight, in the minutes of that next day. */
export function entriesAfterMidnight(booking: DiaryBooking): Entry[] {
  const nextDay = (minute: number): number => Math.max(0, minute - DAY_MINUTES)
  return entriesOf(booking)
    .filter(({ end }) => end > DAY_MINUTES)
    .map((entry) => ({
      ...entry,
      start: nextDay(entry.start),
      treatmentEnd: nextDay(entry.treatmentEnd),
      end: nextDay(entry.end),
    }))
}
