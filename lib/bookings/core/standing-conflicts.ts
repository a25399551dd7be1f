import type { StandingConflict } from '@/lib/bookings/affected/schemas'
import { type Candidate, fitVisit } from '@/lib/scheduling/fit-visit'
import type { SalonDay } from '@/lib/scheduling/salon-day'
import type { Claim, Conflict, LineToPlan } from '@/lib/scheduling/types'

/** A line with the therapist and start that it is booked for. */
export interface Placed extends LineToPlan {
  therapistId: number
  start: number
}

/** The conflicts that make a booking affected. Two bookings on one therapist are always deliberate, so do not count. */
const STANDING_KINDS = new Set<Conflict['kind']>([
  'closed',
  'holiday',
  'no-therapist',
  'skill',
  'off-shift',
  'block',
  'equipment',
] satisfies StandingConflict['kind'][])

function isStanding(conflict: Conflict): conflict is StandingConflict {
  return STANDING_KINDS.has(conflict.kind)
}

/** Takes a booking's own claims out of the day, so that it does not conflict with itself. */
export function withoutBooking(day: SalonDay, id: number): SalonDay {
  const without = <Holder extends { claims: Claim[] }>(holder: Holder): Holder => ({
    ...holder,
    claims: holder.claims.filter(({ bookingId }) => bookingId !== id),
  })
  return { ...day, therapists: day.therapists.map(without), equipment: day.equipment.map(without) }
}

function idOf({ day }: Candidate): number {
  return day.therapist.id
}

/** Why a visit no longer fits where it stands, with its own therapists. */
export function standingConflicts(day: SalonDay, visit: Placed[]): StandingConflict[] {
  const conflicts = visit.flatMap((placed) =>
    fitVisit(day, [placed], placed.start).flatMap((fit) => [
      ...fit.conflicts,
      ...(fit.candidates.find((her) => idOf(her) === placed.therapistId)?.conflicts ?? []),
    ]),
  )
  return [...new Map(conflicts.filter(isStanding).map((each) => [JSON.stringify(each), each])).values()]
}

function whoIsFree(day: SalonDay, placed: Placed): number[] {
  return fitVisit(day, [{ ...placed, therapistId: undefined }], placed.start)
    .filter(({ conflicts }) => conflicts.length === 0)
    .flatMap(({ candidates }) => candidates.filter(({ conflicts }) => conflicts.length === 0).map(idOf))
}

/**
 * Lists the ways to keep a visit's time, each as one therapist per line. Whoever can still take her line keeps it.
 * The rest go to one colleague or, where none can take them all, to several.
 */
export function reassignments(day: SalonDay, visit: Placed[]): number[][] {
  const parts = visit.map((placed) => {
    const free = whoIsFree(day, placed)
    return { free, kept: free.find((id) => id === placed.therapistId) }
  })
  const open = parts.filter(({ kept }) => kept === undefined)
  const [first] = open
  if (!first || open.some(({ free }) => free.length === 0)) return []
  const forAll = first.free.filter((id) => open.every(({ free }) => free.includes(id)))
  if (forAll.length > 0) return forAll.map((id) => parts.map(({ kept }) => kept ?? id))
  return [parts.flatMap(({ kept, free }) => kept ?? free.slice(0, 1))]
}
