import { toMinutes } from '@/lib/time/dates'
import type { DiaryBooking, DiaryTreatment } from './schemas'
import { DAY_MINUTES, type Span } from './spans'

/** One treatment of a visit. It spans all that it holds, clean-up included. */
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
    const end = treatmentEnd + treatment.cleanupMinutes
    return { key: `${booking.id}.${position}`, booking, treatment, position, start, treatmentEnd, end }
  })
}

/** The time that the client spends in the treatment. */
export function treatmentSpan({ start, treatmentEnd }: Entry): Span {
  return { start, end: treatmentEnd }
}
