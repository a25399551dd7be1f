import type { Booking } from '@/lib/bookings/core/schemas'
import { DAY_MINUTES, daysBetween, toMinutes } from '@/lib/platform/time/dates'
import type { BookingUpdate, Treatment } from './schemas'

/** No line is shortened below this many minutes. */
export const SHORTEST_LINE = 5

type Line = Pick<Booking['treatments'][number], 'id' | 'duration' | 'listDuration' | 'combination'>

/**
 * The treatments of a visit that is so many minutes longer, or shorter if negative. The last line takes the change,
 * and passes on what it cannot give. A line that is back at its usual length has no agreed one. Null if the lines
 * have too little to give.
 */
export function lengthened(lines: Line[], minutes: number): Treatment[] | null {
  let left = minutes
  const treatments = lines.toReversed().map(({ id, duration, listDuration, combination }) => {
    const wanted = Math.max(duration + left, Math.min(duration, SHORTEST_LINE))
    left -= wanted - duration
    if (wanted === duration) return { id }
    return { id, duration: wanted === (combination?.duration ?? listDuration) ? null : wanted }
  })
  return left === 0 ? treatments.toReversed() : null
}

/**
 * For a move to later within a visit's own time: the update that starts it then and still ends it as booked. The
 * first lines give up the minutes, so that the later ones stay where they are.
 */
export function lateStart(booking: Booking, move: BookingUpdate): BookingUpdate | null {
  const { date = booking.date, time = booking.time } = move
  const therapistId = move.therapistId ?? booking.therapistId
  const minutesLate =
    daysBetween(booking.date, date) * DAY_MINUTES + toMinutes(time) - toMinutes(booking.time)
  const isPlainMove = !move.treatments && !move.serviceIds && !move.status
  if (!isPlainMove || therapistId !== booking.therapistId || minutesLate <= 0) return null
  const therapistIds = booking.treatments.map((line) => line.therapistId)
  if (move.therapistIds && move.therapistIds.join() !== therapistIds.join()) return null
  const treatments = lengthened(booking.treatments.toReversed(), -minutesLate)?.toReversed()
  return treatments ? { date, time, treatments, therapistIds, hasArrived: booking.arrivedAt !== null } : null
}
