import { isErased } from '@/lib/bookings/core/server/erased-booking'
import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { isOpen } from '@/lib/scheduling/booking-status'
import { claimMinutes } from '@/lib/scheduling/lengths'

/** An imported visit can have gaps between its lines, which placing it anew would close. */
function hasGaps({ lines }: BookingRow): boolean {
  return lines.some((line, position) => {
    const next = lines[position + 1]
    return next && Number(next.startsAt) !== Number(line.startsAt) + claimMinutes(line) * MINUTE_MS
  })
}

/** Whether a visit may be handed to a colleague, or shifted, to make room for another. */
export function isMovable(booking: BookingRow, now: Date): boolean {
  const { startsAt, arrivedAt, hasChosenTherapist } = booking
  return (
    isOpen(booking) &&
    startsAt > now &&
    !arrivedAt &&
    !hasChosenTherapist &&
    !isErased(booking) &&
    !hasGaps(booking)
  )
}
