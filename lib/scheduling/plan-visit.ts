import { toMinutes } from '@/lib/platform/time/dates'
import { assignTherapists } from '@/lib/scheduling/assign-therapists'
import { bookingWindow, windowConflict } from '@/lib/scheduling/booking-window'
import { instantAt, isSkipped } from '@/lib/scheduling/day-clock'
import { fitVisit } from '@/lib/scheduling/fit-visit'
import { offerDay } from '@/lib/scheduling/free-times'
import { isBusy } from '@/lib/scheduling/recommended-times'
import { salonDays, type SalonDay } from '@/lib/scheduling/salon-day'
import type { Conflict, Schedule, SchedulingOptions, LineToPlan, VisitPlan } from '@/lib/scheduling/types'

/**
 * Plans a visit that begins at this time: who would take each line, and what conflicts there are. To move a
 * booking, leave its own claims out of the schedule.
 */
export function planVisit(
  schedule: Schedule,
  visit: LineToPlan[],
  date: string,
  time: string,
  options: SchedulingOptions = {},
): VisitPlan {
  const [day] = salonDays(schedule, visit, date, date)
  if (!day) throw new RangeError(`"${date}" is not a date`)
  const minutes = toMinutes(time)
  const fits = fitVisit(day, visit, instantAt(day.clock, minutes))
  const assignments = assignTherapists(schedule, day, fits, options.preferredTherapistIds)

  const conflicts = options.staff ? [] : guestConflicts(schedule, day, minutes)
  if (isSkipped(day.clock, minutes)) conflicts.push({ kind: 'closed' })
  conflicts.push(...fits.flatMap((fit) => fit.conflicts))
  conflicts.push(...assignments.flatMap(({ candidate }) => candidate.conflicts))
  if (!options.staff && conflicts.length === 0 && isHeldBack(schedule, day, visit, time)) {
    conflicts.push({ kind: 'held-back' })
  }

  return {
    conflicts: [...new Map(conflicts.map((conflict) => [JSON.stringify(conflict), conflict])).values()],
    lines: assignments.map(({ fit, candidate }) => ({
      therapistId: candidate.day.therapist.id,
      ...fit.span,
      claimEnd: fit.claim.end,
    })),
  }
}

function isHeldBack(schedule: Schedule, day: SalonDay, visit: LineToPlan[], time: string): boolean {
  if (!isBusy(schedule, day)) return false
  return !offerDay(schedule, day, visit, bookingWindow(schedule)).availableSlots.includes(time)
}

function guestConflicts(schedule: Schedule, day: SalonDay, minutes: number): Conflict[] {
  const start = instantAt(day.clock, minutes)
  const outsideWindow = windowConflict(bookingWindow(schedule), day.clock.date, start)
  const conflicts = outsideWindow ? [outsideWindow] : []
  // Report "grid" only while the salon is open. Otherwise the conflict "closed" says more.
  const isOpen = day.open.some((range) => range.start <= start && start < range.end)
  if (isOpen && !day.grid.includes(minutes)) conflicts.push({ kind: 'grid' })
  return conflicts
}
