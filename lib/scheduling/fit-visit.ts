import { MINUTE_MS } from '@/lib/platform/time/dates'
import { contains, overlaps } from '@/lib/scheduling/intervals'
import type { EquipmentDay, SalonDay, TherapistDay } from '@/lib/scheduling/salon-day'
import type { Block, Conflict, Interval, LineToPlan, Therapist } from '@/lib/scheduling/types'
import { claimOf } from './lengths'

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
  /** What keeps this therapist from taking the line. */
  conflicts: Conflict[]
}

export interface LineFit {
  /** The line's time without its clean-up. */
  span: Interval
  /** The line's time with its clean-up. */
  claim: Interval
  /** The conflicts that hold whichever therapist takes the line. */
  conflicts: Conflict[]
  candidates: Candidate[]
}

/** Lays a visit's lines end to end and finds their conflicts. Listing times and accepting a booking both use it. */
export function fitVisit(day: SalonDay, visit: LineToPlan[], start: number): LineFit[] {
  const fits: LineFit[] = []
  for (const line of visit) fits.push(fitLine(day, line, fits.at(-1)?.claim.end ?? start))
  return fits
}

/** Whether someone can take a line without a conflict. A visit's lines never overlap, so each is judged alone. */
export function isFree({ conflicts, candidates }: LineFit): boolean {
  return conflicts.length === 0 && candidates.some((candidate) => candidate.conflicts.length === 0)
}

function fitLine(day: SalonDay, wanted: LineToPlan, start: number): LineFit {
  const span = { start, end: start + wanted.duration * MINUTE_MS }
  const claim = claimOf(wanted, start)
  const isOpen = day.open.some((range) => contains(range, span))
  const eligible = day.therapists.filter(({ therapist }) =>
    wanted.therapistId === undefined ? performs(therapist, wanted) : therapist.id === wanted.therapistId,
  )

  const conflicts: Conflict[] = []
  if (!isOpen) conflicts.push({ kind: day.isHoliday ? 'holiday' : 'closed' })
  if (eligible.length === 0) conflicts.push({ kind: 'no-therapist' })
  for (const block of day.blocks) {
    if (overlaps(block, claim)) conflicts.push({ kind: 'block', blockId: block.id })
  }
  for (const visit of day.clientVisits) {
    if (overlaps(visit, span)) conflicts.push({ kind: 'client', bookingId: visit.bookingId })
  }
  for (const equipment of day.equipment) {
    if (wanted.equipmentIds.includes(equipment.id)) conflicts.push(...equipmentConflicts(equipment, claim))
  }

  const candidates = (eligible.length > 0 ? eligible : day.therapists).map((her): Candidate => {
    const therapistId = her.therapist.id
    const own = diaryConflicts(her, claim)
    // While the salon is closed, report "off-shift" only for a therapist whose own shifts also miss this time.
    const hours = isOpen ? her.working : her.shifts
    if (hours && !coversLine(hours, span, claim)) own.push({ kind: 'off-shift', therapistId })
    if (!performs(her.therapist, wanted)) own.push({ kind: 'skill', therapistId })
    return { day: her, conflicts: own }
  })
  return { span, claim, conflicts, candidates }
}

export function performs({ serviceIds }: Therapist, { serviceId }: Pick<LineToPlan, 'serviceId'>): boolean {
  return serviceIds === null || serviceId === null || serviceIds.includes(serviceId)
}

/** Whether a therapist's hours cover a line. Its clean-up may run past the end of her day, but not into a break. */
function coversLine(hours: Interval[], span: Interval, claim: Interval): boolean {
  return hours.some((range, index) => contains(range, index === hours.length - 1 ? span : claim))
}

function diaryConflicts({ blocks, claims }: TherapistDay, wanted: Interval): Conflict[] {
  const conflicts: Conflict[] = []
  for (const block of blocks) {
    if (overlaps(block, wanted)) conflicts.push({ kind: 'block', blockId: block.id })
  }
  for (const claim of claims) {
    if (overlaps(claim, wanted)) {
      conflicts.push({ kind: 'booking', bookingId: claim.bookingId, therapistId: claim.therapistId })
    }
  }
  return conflicts
}
