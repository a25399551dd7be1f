import { contains, joined, overlaps } from '@/lib/scheduling/intervals'
import type { EquipmentDay, SalonDay, TherapistDay } from '@/lib/scheduling/salon-day'
import type { Stint } from '@/lib/scheduling/stints'
import type { Block, Conflict, Interval } from '@/lib/scheduling/types'

/**
 * The blocks and bookings that leave no unit of the equipment free at some moment of `wanted`. Only simultaneous
 * use counts: two claims that follow each other share one unit.
 */
function equipmentConflicts(equipment: EquipmentDay, wanted: Interval): Conflict[] {
  if (equipment.units === 0) return [{ kind: 'equipment', equipmentId: equipment.id, bookingIds: [] }]
  const blocks = equipment.blocks.filter((block) => overlaps(block, wanted))
  const claims = equipment.claims.filter((claim) => overlaps(claim, wanted))
  if (unitsOut(equipment, blocks) + claims.length < equipment.units) return []

  const blockIds = new Set<number>()
  const bookingIds = new Set<number>()
  // Check only the moments at which a block or claim starts, since use cannot peak anywhere else.
  for (const { start } of [...blocks, ...claims]) {
    const moment = Math.max(start, wanted.start)
    const out = activeAt(blocks, moment)
    const inUse = activeAt(claims, moment)
    if (unitsOut(equipment, out) + inUse.length < equipment.units) continue
    for (const block of out) blockIds.add(block.id)
    for (const claim of inUse) bookingIds.add(claim.bookingId)
  }

  const conflicts: Conflict[] = []
  for (const blockId of blockIds) conflicts.push({ kind: 'block', blockId })
  if (bookingIds.size > 0) {
    conflicts.push({ kind: 'equipment', equipmentId: equipment.id, bookingIds: [...bookingIds] })
  }
  return conflicts
}

function unitsOut(equipment: EquipmentDay, blocks: Block[]): number {
  return blocks.reduce((sum, block) => sum + (block.units ?? equipment.units), 0)
}

function activeAt<Item extends Interval>(items: Item[], moment: number): Item[] {
  return items.filter(({ start, end }) => start <= moment && moment < end)
}

export interface Candidate {
  day: TherapistDay
  /** What keeps this therapist from taking the stint. */
  conflicts: Conflict[]
}

export interface StintFit {
  stint: Stint
  /** The times that need the therapist. */
  attended: Interval[]
  /** The conflicts that hold whichever therapist takes the stint. */
  conflicts: Conflict[]
  candidates: Candidate[]
}

/** Whether someone can take a stint without a conflict. A visit's stints never overlap, so each is judged alone. */
export function isFree({ conflicts, candidates }: StintFit): boolean {
  return conflicts.length === 0 && candidates.some((candidate) => candidate.conflicts.length === 0)
}

/** The times that need the therapist who takes all these stints. */
export function attendedIn(fits: StintFit[]): Interval[] {
  const times: Interval[] = []
  for (const { attended } of fits) times.push(...attended)
  return joined(times)
}

/** Finds a stint's conflicts in a visit that begins at `visitStart`. Listing times and accepting a booking both use it. */
export function fitStint(day: SalonDay, stint: Stint, visitStart: number): StintFit {
  const place = ({ start, end }: Interval): Interval => ({ start: visitStart + start, end: visitStart + end })
  const claim = place(stint.claim)
  const spans = stint.spans.map(place)
  const attended = stint.attended.map(place)
  const isOpen = spans.every((span) => day.open.some((range) => contains(range, span)))
  const hasNobody = stint.eligibleIds.length === 0

  const conflicts: Conflict[] = []
  if (!isOpen) conflicts.push({ kind: day.isHoliday ? 'holiday' : 'closed' })
  if (hasNobody) conflicts.push({ kind: 'no-therapist' })
  for (const block of day.blocks) {
    if (overlaps(block, claim)) conflicts.push({ kind: 'block', blockId: block.id })
  }
  for (const visit of day.clientVisits) {
    if (overlapsAny(spans, visit)) conflicts.push({ kind: 'client', bookingId: visit.bookingId })
  }
  for (const { id, times } of stint.equipment) {
    const equipment = day.equipment.find((each) => each.id === id)
    if (equipment) for (const time of times) conflicts.push(...equipmentConflicts(equipment, place(time)))
  }

  const cleanupStart = spans.at(-1)?.end ?? claim.end
  const candidates: Candidate[] = []
  for (const her of day.therapists) {
    const therapistId = her.therapist.id
    if (!hasNobody && !stint.eligibleIds.includes(therapistId)) continue
    const own = diaryConflicts(her, attended)
    // While the salon is closed, report "off-shift" only for a therapist whose own shifts also miss this time.
    const hours = isOpen ? her.working : her.shifts
    if (hours && !covers(hours, attended, cleanupStart)) own.push({ kind: 'off-shift', therapistId })
    if (!stint.skilledIds.includes(therapistId)) own.push({ kind: 'skill', therapistId })
    candidates.push({ day: her, conflicts: own })
  }
  return { stint, attended, conflicts, candidates }
}

function overlapsAny(times: Interval[], other: Interval): boolean {
  for (const time of times) if (overlaps(time, other)) return true
  return false
}

/** Whether a therapist's hours cover these times. A clean-up may run past the end of her day, but not into a break. */
function covers(hours: Interval[], times: Interval[], cleanupStart: number): boolean {
  const last = hours.at(-1)
  return times.every(
    (time) =>
      hours.some((range) => contains(range, time)) ||
      (last !== undefined && last.start <= time.start && cleanupStart <= Math.max(time.start, last.end)),
  )
}

function diaryConflicts({ therapist, blocks, claims }: TherapistDay, wanted: Interval[]): Conflict[] {
  const conflicts: Conflict[] = []
  for (const block of blocks) {
    if (overlapsAny(wanted, block)) conflicts.push({ kind: 'block', blockId: block.id })
  }
  for (const claim of claims) {
    if (overlapsAny(wanted, claim)) {
      conflicts.push({ kind: 'booking', bookingId: claim.bookingId, therapistId: therapist.id })
    }
  }
  return conflicts
}
