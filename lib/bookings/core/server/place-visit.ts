import type { Transaction } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { planVisit } from '@/lib/scheduling/plan-visit'
import { salonDays } from '@/lib/scheduling/salon-day'
import { standingConflicts } from '../standing-conflicts'
import { conflictKeys } from './accepted-conflicts'
import { confirmOverbooking } from './confirm-overbooking'
import { type LineTerms, type PlacedLine, placedLines } from './line-terms'
import type { BookingRow } from './present-booking'
import { asPlaced, toLineToPlan } from './resolve-visit'

interface Wish extends WallClock {
  lines: LineTerms[]
  /** For each line, the only therapist who will do, if there is one. */
  requiredIds: (number | undefined)[]
  /** The booking that is being placed anew. It is not in its own way, and keeps its therapists where they are free. */
  booking?: BookingRow
  /** Staff may ignore notice, grid and horizon, and overbook once they have been told what is in the way. */
  isByStaff: boolean
  overbook?: string
  /** Whether the booking stays cancelled. It then holds no time, and is checked only when it is restored. */
  staysCancelled?: boolean
}

export interface PlacedVisit {
  lines: PlacedLine[]
  /** The conflicts that staff accepted, if they have overbooked. */
  acceptedConflicts?: string[]
}

/** Finds each line's present therapist. A new line gets the one who has its position in the visit. */
export function presentTherapists({ lines: booked }: BookingRow, lines: LineTerms[]): number[] {
  return lines.flatMap(({ id, serviceId }, position) => {
    const inPlace = booked[position] ?? booked[0]
    const same = booked.find((line) => line.id === id) ?? booked.find((line) => line.serviceId === serviceId)
    return (same ?? inPlace)?.therapistId ?? []
  })
}

/** Gives each line its start and therapist, or refuses the time. Pass the result to `commitBooking` in the same transaction. */
export async function placeVisit(tx: Transaction, salon: Salon, wish: Wish, now: Date): Promise<PlacedVisit> {
  const { date, time, booking, isByStaff } = wish
  const visit = wish.lines.map((line, position) => toLineToPlan(salon, line, wish.requiredIds[position]))
  const schedule = await loadSchedule(tx, salon, { from: date, to: date, now, ignoredBookingId: booking?.id })
  const preferredTherapistIds = booking && presentTherapists(booking, wish.lines)
  const plan = planVisit(schedule, visit, date, time, { staff: isByStaff, preferredTherapistIds })
  if (plan.conflicts.length === 0 || (wish.staysCancelled && plan.lines.length > 0)) {
    return { lines: placedLines(wish.lines, plan.lines) }
  }

  // A guest is never told why a time is refused, since that would say who is in the salon.
  if (!isByStaff) throw new AppError('time_not_free')
  await confirmOverbooking(tx, salon, plan, wish.overbook)
  const lines = placedLines(wish.lines, plan.lines)
  const placed = lines.map((line) => asPlaced(salon, line))
  const conflicts = salonDays(schedule, placed, date, date).flatMap((day) => standingConflicts(day, placed))
  return { lines, acceptedConflicts: conflictKeys(salon, conflicts) }
}
