import { MINUTE_MS } from '@/lib/platform/time/dates'
import { isOpen } from '@/lib/scheduling/booking-status'
import { type PlacedLine, visitSpan } from '../placed-lines'
import type { BookingRow } from '../present-booking'

/** The instant at which a visit was completed, if that was before its end. */
function earlyEnd({ lines }: BookingRow): number | undefined {
  const cut = lines.find(({ endedAfter }) => endedAfter !== null)
  return cut && cut.startsAt.getTime() + (cut.endedAfter ?? 0) * MINUTE_MS
}

/** Whether an open visit has begun, by the clock or because its guest has come. */
export function isUnderWay(booking: BookingRow, now: Date): boolean {
  return isOpen(booking) && (booking.startsAt <= now || booking.arrivedAt !== null)
}

/** Whether a visit that was completed early comes to hold its whole time again. */
export function isReopened(before: BookingRow, status = before.status): boolean {
  return earlyEnd(before) !== undefined && isOpen({ status })
}

/**
 * Each line's `endedAfter` after a change. A visit that is completed while under way ends then, and stays so until
 * it gets another status or start. One that has not begun keeps its time.
 */
export function endedAfters(
  before: BookingRow,
  { status = before.status, lines = before.lines }: { status?: string; lines?: PlacedLine[] },
  now: Date,
): (number | null)[] {
  const { startsAt } = visitSpan(lines)
  let end: number | undefined
  if (status === 'completed' && Number(startsAt) === Number(before.startsAt)) {
    end = isUnderWay(before, now) ? now.getTime() : earlyEnd(before)
  }
  return lines.map((line) => {
    const minutes = Math.ceil((end ?? Infinity) / MINUTE_MS) - Math.round(Number(line.startsAt) / MINUTE_MS)
    return minutes < line.duration ? minutes : null
  })
}
