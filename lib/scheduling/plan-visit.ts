import { toMinutes } from '@/lib/platform/time/dates'
import { bookingWindow, windowConflict } from '@/lib/scheduling/booking-window'
import { instantAt, isSkipped } from '@/lib/scheduling/day-clock'
import { type Candidate, fitVisit, type LineFit } from '@/lib/scheduling/fit-visit'
import { offerDay } from '@/lib/scheduling/free-times'
import { leftoverJudge } from '@/lib/scheduling/leftover-time'
import { isBusy } from '@/lib/scheduling/recommended-times'
import { type SalonDay, salonDays, type TherapistDay } from '@/lib/scheduling/salon-day'
import type {
  Conflict,
  Interval,
  LineToPlan,
  Schedule,
  SchedulingOptions,
  VisitPlan,
} from '@/lib/scheduling/types'

interface Assignment {
  fit: LineFit
  candidate: Candidate
}

/** Criteria in order of weight: a later number only breaks a tie in the earlier ones. Lower is better. */
type Cost = number[]

const NOT_FREE: Cost = [Infinity, Infinity, Infinity]

/**
 * Chooses a therapist for each line. In order, it prefers the fewest conflicts, the preferred therapist, the
 * fewest changes of therapist, no unsellable gap, the least sellable time lost, the snuggest fit, and the team's
 * order.
 */
function assignTherapists(
  schedule: Schedule,
  day: SalonDay,
  fits: LineFit[],
  preferredIds: number[] = [],
): Assignment[] {
  const shortlists = fits.map((fit, index) => ({
    ...fit,
    candidates: cheapest(fit.candidates, (candidate) => availabilityCost(candidate, preferredIds[index])),
  }))
  const assignments: Assignment[] = []

  while (assignments.length < fits.length) {
    const remaining = shortlists.slice(assignments.length)
    const runs = day.therapists.flatMap((her) => {
      const run = longestRun(her, remaining)
      if (run.length === 0) return []
      const earlier = assignments.filter(({ candidate }) => candidate.day === her).map(({ fit }) => fit.claim)
      return { her, run, leftover: leftoverJudge(schedule, day, her, earlier)(spanOf(run)) }
    })
    const [best] = cheapest(runs, ({ her, run, leftover }) => [
      -run.length,
      distanceFrom(her.working, spanOf(run).start),
      ...(leftover ? [Number(leftover.leavesUnsellableGap), leftover.cost, leftover.minutes] : NOT_FREE),
    ])
    if (!best) break
    assignments.push(...best.run)
  }
  return assignments
}

/** Ranks a therapist who is only busy above one who is away or lacks the skill, as she can be overbooked. */
function availabilityCost({ day, conflicts }: Candidate, preferredId: number | undefined): Cost {
  const bookings = conflicts.filter(({ kind }) => kind === 'booking').length
  return [conflicts.length - bookings, bookings, day.therapist.id === preferredId ? 0 : 1]
}

/** The lines that a therapist can take one after another, starting with the first. */
function longestRun(her: TherapistDay, fits: LineFit[]): Assignment[] {
  const run: Assignment[] = []
  for (const fit of fits) {
    const candidate = fit.candidates.find(({ day }) => day === her)
    if (!candidate) break
    run.push({ fit, candidate })
  }
  return run
}

function spanOf(run: Assignment[]): Interval {
  return { start: run[0]?.fit.claim.start ?? 0, end: run.at(-1)?.fit.claim.end ?? 0 }
}

/** How far an instant is from a therapist's hours, so that an overbooking after closing goes to the late shift. */
function distanceFrom(working: Interval[], instant: number): number {
  return Math.min(...working.map(({ start, end }) => Math.max(0, start - instant, instant - end)))
}

/** All the items of the lowest cost, in their given order. */
function cheapest<Item>(items: Item[], costOf: (item: Item) => Cost): Item[] {
  let best = items.map((item) => ({ item, cost: costOf(item) }))
  for (const rank of best[0]?.cost.keys() ?? []) {
    const lowest = Math.min(...best.map(({ cost }) => cost[rank] ?? Infinity))
    best = best.filter(({ cost }) => cost[rank] === lowest)
  }
  return best.map(({ item }) => item)
}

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
