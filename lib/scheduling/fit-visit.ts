import { holds } from '@/lib/scheduling/intervals'
import { type Obstacle, obstaclesOf, ruleOutTimeOff } from '@/lib/scheduling/obstacles'
import type { SalonDay, TherapistDay } from '@/lib/scheduling/salon-day'
import type { Stint } from '@/lib/scheduling/stints'
import type { Conflict } from '@/lib/scheduling/types'

export interface Candidate {
  day: TherapistDay
  /** What keeps this therapist from taking the stint. */
  conflicts: Conflict[]
}

export interface StintFit {
  stint: Stint
  /** The conflicts that hold whichever therapist takes the stint. */
  conflicts: Conflict[]
  candidates: Candidate[]
}

/** Names each conflict once. The bookings that fill one kind of equipment make one conflict, which comes last. */
export function distinctConflicts(conflicts: Conflict[]): Conflict[] {
  if (conflicts.length < 2) return conflicts
  const byKey = new Map<string, Conflict>()
  const users = new Map<number, number[]>()
  for (const conflict of conflicts) {
    if (conflict.kind !== 'equipment') byKey.set(JSON.stringify(conflict), conflict)
    else users.set(conflict.equipmentId, [...(users.get(conflict.equipmentId) ?? []), ...conflict.bookingIds])
  }
  const ofEquipment = [...users].map(([equipmentId, ids]): Conflict => ({
    kind: 'equipment',
    equipmentId,
    bookingIds: [...new Set(ids)],
  }))
  return [...byKey.values(), ...ofEquipment]
}

function conflictsAt(obstacles: Obstacle[], visitStart: number): Conflict[] {
  return distinctConflicts(
    obstacles.filter((each) => holds(each, visitStart)).map(({ conflict }) => conflict),
  )
}

/** Whether a therapist has shifts of her own, and the stint lies outside them. */
function missesShifts(her: TherapistDay, stint: Stint, visitStart: number): boolean {
  const timeOff: Obstacle[] = []
  if (her.shifts) ruleOutTimeOff(timeOff, stint, her, her.shifts)
  return timeOff.some((each) => holds(each, visitStart))
}

/** Finds a stint's conflicts in a visit that begins at `visitStart`. A visit's stints never overlap, so each is judged alone. */
export function fitStint(salonDay: SalonDay, stint: Stint, visitStart: number): StintFit {
  const { shared, candidates } = obstaclesOf(salonDay, stint)
  const conflicts = conflictsAt(shared, visitStart)
  const isClosed = conflicts.some(({ kind }) => kind === 'closed' || kind === 'holiday')
  return {
    stint,
    conflicts,
    candidates: candidates.map(({ day, obstacles }) => ({
      day,
      // While the salon is closed, report "off-shift" only for a therapist whose own shifts also miss this time.
      conflicts: conflictsAt(obstacles, visitStart).filter(
        ({ kind }) => kind !== 'off-shift' || !isClosed || missesShifts(day, stint, visitStart),
      ),
    })),
  }
}
