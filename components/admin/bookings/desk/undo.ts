import type { Booking } from '@/lib/bookings/core/schemas'
import type { BookingUpdate, ChangedBooking } from '@/lib/bookings/desk/schemas'

/** The update that takes a booking back to the place and status it had. */
export function undoOf(before: Booking, after: ChangedBooking): BookingUpdate {
  const { date, time, hasChosenTherapist, status, cancelReason } = before
  const therapistIds = before.treatments.map(({ therapistId }) => therapistId)
  const isMoved =
    date !== after.date ||
    time !== after.time ||
    after.treatments.some(({ therapistId }, position) => therapistId !== therapistIds[position])
  const { undoOverbook: overbook } = after
  const place = (isMoved || overbook !== undefined) && { date, time, therapistIds, overbook }
  return {
    status,
    cancelReason,
    usesCourseVisit: before.usesCourseVisit || undefined,
    hasChosenTherapist,
    ...place,
  }
}
