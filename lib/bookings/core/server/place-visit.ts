import { isDeepStrictEqual } from 'node:util'
import type { Reader, Transaction } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import { toInstant, type WallClock } from '@/lib/platform/time/wall-clock'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { holdsTime } from '@/lib/scheduling/booking-status'
import { toDayTime } from '@/lib/scheduling/day-hours'
import { overlaps } from '@/lib/scheduling/intervals'
import { planVisit } from '@/lib/scheduling/plan-visit'
import { salonDays } from '@/lib/scheduling/salon-day'
import type { Conflict, Schedule, VisitPlan } from '@/lib/scheduling/types'
import type { LineTerms } from '../line-terms'
import { standingConflicts } from '../standing-conflicts'
import { conflictKeys } from './accepted-conflicts'
import { confirmationOf, confirmOverbooking } from './confirm-overbooking'
import { type PlacedLine, placedLines } from './placed-lines'
import type { BookingRow } from './present-booking'
import { asPlaced, toLineToPlan } from './resolve-visit'

interface Wish extends WallClock {
  lines: LineTerms[]
  /** For each line, the only therapist who will do, if there is one. */
  requiredIds: (number | undefined)[]
  /** The booking that is being placed anew. It is not in its own way, and keeps its therapists where they are free. */
  booking?: BookingRow
  /** The client of a new booking by staff, if she is known. Her other visits are in its way. */
  clientId?: number
  /** Staff may ignore notice, grid and horizon, and overbook once they have been told what is in the way. */
  isByStaff: boolean
  overbook?: string
  /** Whether no conflict counts, as for a booking that stays cancelled and so holds no time. */
  isUnchecked?: boolean
  /** Conflicts that the visit has already, and that staff are not asked about again. */
  known?: Conflict[]
}

export interface PlacedVisit {
  lines: PlacedLine[]
  /** The conflicts that staff accepted, if they have overbooked. */
  acceptedConflicts?: string[]
}

/** Finds each line's present therapist. A new line gets that of the line which it replaces, joins or follows. */
export function presentTherapists({ lines: booked }: BookingRow, lines: LineTerms[]): number[] {
  const therapistIds: number[] = []
  for (const [position, { id, serviceId }] of lines.entries()) {
    const same = booked.find((line) => line.id === id) ?? booked.find((line) => line.serviceId === serviceId)
    const replaced = [booked[position]].find((was) => !lines.some((line) => line.id === was?.id))
    therapistIds.push((same ?? replaced)?.therapistId ?? therapistIds.at(-1) ?? booked[0]?.therapistId ?? 0)
  }
  return therapistIds
}

function isAmong(known: Conflict[], conflict: Conflict): boolean {
  return known.some((other) =>
    other.kind === 'equipment' && conflict.kind === 'equipment'
      ? other.equipmentId === conflict.equipmentId &&
        conflict.bookingIds.every((id) => other.bookingIds.includes(id))
      : isDeepStrictEqual(other, conflict),
  )
}

/** Plans a wished visit without refusing it, and gives the schedule that it was planned in. */
export async function planWish(
  db: Reader,
  salon: Salon,
  wish: Wish,
  now: Date,
): Promise<{ schedule: Schedule; plan: VisitPlan }> {
  const { date, time, booking, isByStaff } = wish
  const preferredTherapistIds = booking && presentTherapists(booking, wish.lines)
  const visit = wish.lines.map((line, position) => {
    // A run that staff have divided between therapists stays divided when they move it.
    const isHandedOver =
      isByStaff && preferredTherapistIds?.[position] !== preferredTherapistIds?.[position - 1]
    const joinsPrevious = line.joinsPrevious && !isHandedOver
    return toLineToPlan(salon, { ...line, joinsPrevious }, wish.requiredIds[position])
  })
  const clientId = isByStaff ? (wish.clientId ?? booking?.clientId) : undefined
  const schedule = await loadSchedule(db, salon, {
    from: date,
    to: date,
    now,
    ignoredBookingId: booking?.id,
    clientId,
  })
  // A visit that keeps its start is not asked about again for those of the client's visits that it overlaps already.
  if (
    booking &&
    holdsTime(booking) &&
    booking.startsAt.getTime() === toInstant(date, time, schedule.timeZone)
  ) {
    const held = { start: booking.startsAt.getTime(), end: booking.endsAt.getTime() }
    schedule.clientVisits = schedule.clientVisits?.filter((other) => !overlaps(other, held))
  }
  return {
    schedule,
    plan: planVisit(schedule, visit, date, time, { staff: isByStaff, preferredTherapistIds }),
  }
}

/** Gives each line its start and therapist, or refuses the time. Pass the result to `commitBooking` in the same transaction. */
export async function placeVisit(tx: Transaction, salon: Salon, wish: Wish, now: Date): Promise<PlacedVisit> {
  const { isByStaff, overbook } = wish
  const { schedule, plan } = await planWish(tx, salon, wish, now)
  const isKnown = plan.conflicts.every((conflict) => isAmong(wish.known ?? [], conflict))
  if (plan.conflicts.length === 0 || ((isKnown || wish.isUnchecked) && plan.lines.length > 0)) {
    // The plan has a stand-in for a therapist who has left the team. Nobody was asked, so the line stays hers.
    const planned = plan.lines.map((line, position) => ({
      ...line,
      therapistId: wish.requiredIds[position] ?? line.therapistId,
    }))
    return { lines: placedLines(wish.lines, planned) }
  }

  // A guest is never told why a time is refused, since that would say who is in the salon.
  if (!isByStaff) throw new AppError('time_not_free')
  if (overbook === confirmationOf(plan.conflicts, { staysAffected: true })) {
    return { lines: placedLines(wish.lines, plan.lines) }
  }
  await confirmOverbooking(tx, salon, plan, overbook)
  const lines = placedLines(wish.lines, plan.lines)
  const placed = lines.map((line) => asPlaced(salon, line))
  const { date } = toDayTime(schedule, wish)
  const conflicts = salonDays(schedule, placed, date, date).flatMap((day) => standingConflicts(day, placed))
  return { lines, acceptedConflicts: conflictKeys(salon, conflicts) }
}
