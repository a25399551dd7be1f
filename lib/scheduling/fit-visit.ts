import { MINUTE_MS } from '@/lib/platform/time/dates'
import { equipmentConflicts } from '@/lib/scheduling/equipment-conflicts'
import { contains, overlaps } from '@/lib/scheduling/intervals'
import type { SalonDay, TherapistDay } from '@/lib/scheduling/salon-day'
import type { Conflict, Interval, Therapist, Treatment } from '@/lib/scheduling/types'
import { claimOf } from './lengths'

export interface Candidate {
  day: TherapistDay
  /** What keeps this therapist from taking the line. */
  conflicts: Conflict[]
}

export interface TreatmentFit {
  treatment: Interval
  /** The line's time with its clean-up. */
  claim: Interval
  /** The conflicts that hold whichever therapist takes the line. */
  conflicts: Conflict[]
  candidates: Candidate[]
}

/** Lays a visit's lines end to end and finds their conflicts. Listing times and accepting a booking both use it. */
export function fitVisit(day: SalonDay, visit: Treatment[], start: number): TreatmentFit[] {
  const fits: TreatmentFit[] = []
  for (const treatment of visit) fits.push(fitTreatment(day, treatment, fits.at(-1)?.claim.end ?? start))
  return fits
}

/** Whether someone can take a line without a conflict. A visit's lines never overlap, so each is judged alone. */
export function isFree({ conflicts, candidates }: TreatmentFit): boolean {
  return conflicts.length === 0 && candidates.some((candidate) => candidate.conflicts.length === 0)
}

function fitTreatment(day: SalonDay, wanted: Treatment, start: number): TreatmentFit {
  const treatment = { start, end: start + wanted.duration * MINUTE_MS }
  const claim = claimOf(wanted, start)
  const isOpen = day.open.some((range) => contains(range, treatment))
  const eligible = day.therapists.filter(({ therapist }) =>
    wanted.therapistId === undefined ? performs(therapist, wanted) : therapist.id === wanted.therapistId,
  )

  const conflicts: Conflict[] = []
  if (!isOpen) conflicts.push({ kind: day.isHoliday ? 'holiday' : 'closed' })
  if (eligible.length === 0) conflicts.push({ kind: 'no-therapist' })
  for (const block of day.blocks) {
    if (overlaps(block, claim)) conflicts.push({ kind: 'block', blockId: block.id })
  }
  for (const equipment of day.equipment) {
    if (wanted.equipmentIds.includes(equipment.id)) conflicts.push(...equipmentConflicts(equipment, claim))
  }

  const candidates = (eligible.length > 0 ? eligible : day.therapists).map((her): Candidate => {
    const therapistId = her.therapist.id
    const own = diaryConflicts(her, claim)
    // While the salon is closed, report "off-shift" only for a therapist whose own shifts also miss this time.
    const hours = isOpen ? her.working : her.shifts
    if (hours && !coversTreatment(hours, treatment, claim)) own.push({ kind: 'off-shift', therapistId })
    if (!performs(her.therapist, wanted)) own.push({ kind: 'skill', therapistId })
    return { day: her, conflicts: own }
  })
  return { treatment, claim, conflicts, candidates }
}

export function performs({ serviceIds }: Therapist, { serviceId }: Pick<Treatment, 'serviceId'>): boolean {
  return serviceIds === null || serviceId === null || serviceIds.includes(serviceId)
}

/** Whether a therapist's hours cover a line. Its clean-up may run past the end of her day, but not into a break. */
function coversTreatment(hours: Interval[], treatment: Interval, claim: Interval): boolean {
  return hours.some((range, index) => contains(range, index === hours.length - 1 ? treatment : claim))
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
