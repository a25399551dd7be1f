import { toMinutes } from '@/lib/platform/time/dates'
import { bookingWindow, windowConflict } from '@/lib/scheduling/booking-window'
import { instantAt, isSkipped } from '@/lib/scheduling/day-clock'
import { attendedIn, type Candidate, fitStint, type StintFit } from '@/lib/scheduling/fit-visit'
import { offerDay } from '@/lib/scheduling/free-times'
import { leftoverJudge } from '@/lib/scheduling/leftover-time'
import { isBusy } from '@/lib/scheduling/recommended-times'
import { type SalonDay, salonDays, type TherapistDay } from '@/lib/scheduling/salon-day'
import { type Stint, stintsOf } from '@/lib/scheduling/stints'
import type {
  Conflict,
  Interval,
  LineToPlan,
  Schedule,
  SchedulingOptions,
  VisitPlan,
} from '@/lib/scheduling/types'

interface Assignment {
  fit: StintFit
  candidate: Candidate
}

/** Criteria in order of weight: a later number only breaks a tie in the earlier ones. Lower is better. */
type Cost = number[]

const NOT_FREE: Cost = [Infinity, Infinity, Infinity]

/**
 * Chooses a therapist for each stint. In order, it prefers the fewest conflicts, the preferred therapist, the
 * fewest changes of therapist, no unsellable gap, the least sellable time lost, the snuggest fit, and the team's
 * order.
 */
function assignTherapists(
  schedule: Schedule,
  day: SalonDay,
  fits: StintFit[],
  preferredIds: number[] = [],
): Assignment[] {
  const shortlists = fits.map((fit) => {
    const preferred = fit.stint.lines.map(({ position }) => preferredIds[position])
    return { ...fit, candidates: cheapest(fit.candidates, (each) => availabilityCost(each, preferred)) }
  })
  const assignments: Assignment[] = []

  while (assignments.length < fits.length) {
    const remaining = shortlists.slice(assignments.length)
    const turns = day.therapists.flatMap((her) => {
      const turn = longestTurn(her, remaining)
      if (turn.length === 0) return []
      const earlier = assignments.flatMap(({ fit, candidate }) => (candidate.day === her ? fit.attended : []))
      const attended = attendedIn(turn.map(({ fit }) => fit))
      return { her, turn, attended, leftover: leftoverJudge(schedule, day, her, earlier)(attended) }
    })
    const [best] = cheapest(turns, ({ her, turn, attended, leftover }) => [
      -turn.length,
      distanceFrom(her.working, attended[0]?.start ?? 0),
      ...(leftover ? [Number(leftover.leavesUnsellableGap), leftover.cost, leftover.minutes] : NOT_FREE),
    ])
    if (!best) break
    assignments.push(...best.turn)
  }
  return assignments
}

/** Ranks a therapist who is only busy above one who is away or lacks the skill, as she can be overbooked. */
function availabilityCost({ day, conflicts }: Candidate, preferredIds: (number | undefined)[]): Cost {
  const bookingIds = conflicts.flatMap((conflict) => (conflict.kind === 'booking' ? conflict.bookingId : []))
  const changes = preferredIds.filter((id) => id !== day.therapist.id).length
  return [conflicts.length - bookingIds.length, new Set(bookingIds).size, changes]
}

/** The stints that a therapist can take one after another, starting with the first. */
function longestTurn(her: TherapistDay, fits: StintFit[]): Assignment[] {
  const turn: Assignment[] = []
  for (const fit of fits) {
    const candidate = fit.candidates.find(({ day }) => day === her)
    if (!candidate) break
    turn.push({ fit, candidate })
  }
  return turn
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
  const visitStart = instantAt(day.clock, minutes)
  const stints = stintsOf(schedule.therapists, visit)
  const fits = stints.map((stint) => fitStint(day, stint, visitStart))
  const assignments = assignTherapists(schedule, day, fits, options.preferredTherapistIds)

  const conflicts = options.staff ? [] : guestConflicts(schedule, day, minutes)
  if (isSkipped(day.clock, minutes)) conflicts.push({ kind: 'closed' })
  conflicts.push(...fits.flatMap((fit) => fit.conflicts))
  conflicts.push(...assignments.flatMap(({ candidate }) => candidate.conflicts))
  if (!options.staff && conflicts.length === 0 && isHeldBack(schedule, day, stints, time)) {
    conflicts.push({ kind: 'held-back' })
  }

  return {
    conflicts: [...new Map(conflicts.map((conflict) => [JSON.stringify(conflict), conflict])).values()],
    lines: assignments.flatMap(({ fit, candidate }) =>
      fit.stint.lines.map(({ start, end, claimEnd }) => ({
        therapistId: candidate.day.therapist.id,
        start: visitStart + start,
        end: visitStart + end,
        claimEnd: visitStart + claimEnd,
      })),
    ),
  }
}

function isHeldBack(schedule: Schedule, day: SalonDay, stints: Stint[], time: string): boolean {
  if (!isBusy(schedule, day)) return false
  return !offerDay(schedule, day, stints, bookingWindow(schedule)).availableSlots.includes(time)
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
