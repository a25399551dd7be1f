// A hand-over changes nothing for the equipment, so only the new visit and the shifted one have to be checked.
import { holds } from '@/lib/scheduling/intervals'
import { equipmentObstacles, type Obstacle } from '@/lib/scheduling/obstacles'
import type { Board, MovableVisit, Part } from '@/lib/scheduling/room/board'
import type { EquipmentDay } from '@/lib/scheduling/salon-day'
import type { Claim } from '@/lib/scheduling/types'

export interface EquipmentRoom {
  /** The visits of which one must shift for the new visit to get its equipment, or null if it has it already. */
  inTheWay: MovableVisit[] | null
  /** Whether both have their equipment if a visit begins at this instant instead. */
  allows(visit: MovableVisit, start: number): boolean
}

function obstaclesFor(parts: Part[], equipment: EquipmentDay[]): Obstacle[] {
  return parts.flatMap(({ stint }) => equipmentObstacles(equipment, stint))
}

export function equipmentRoom({ day, newParts, partsOf }: Board, newStart: number): EquipmentRoom {
  const met = (equipment: EquipmentDay[]): Obstacle[] =>
    obstaclesFor(newParts, equipment).filter((each) => holds(each, newStart))
  const conflicts = met(day.equipment).map(({ conflict }) => conflict)
  const userIds = conflicts.flatMap((conflict) => (conflict.kind === 'equipment' ? conflict.bookingIds : []))
  const newClaims = (id: number): Claim[] =>
    newParts
      .flatMap(({ stint }) => stint.equipment.find((each) => each.id === id)?.times ?? [])
      .map(({ start, end }) => ({
        start: newStart + start,
        end: newStart + end,
        bookingId: 0,
        therapistId: null,
        equipmentIds: [id],
      }))

  /** What stands in the way of a shifted visit, or null if its shift leaves the new one without equipment. */
  function obstaclesAfterLifting(visit: MovableVisit): Obstacle[] | null {
    const without = day.equipment.map((each) => ({
      ...each,
      claims: each.claims.filter(({ bookingId }) => bookingId !== visit.bookingId),
    }))
    if (conflicts.length > 0 && met(without).length > 0) return null
    const withNew = without.map((each) => ({ ...each, claims: [...each.claims, ...newClaims(each.id)] }))
    return obstaclesFor(partsOf.get(visit) ?? [], withNew)
  }

  const known = new Map<MovableVisit, Obstacle[] | null>()
  return {
    inTheWay:
      conflicts.length > 0
        ? [...partsOf.keys()].filter(({ bookingId }) => userIds.includes(bookingId))
        : null,
    allows(visit, start) {
      if (!known.has(visit)) known.set(visit, obstaclesAfterLifting(visit))
      return known.get(visit)?.every((each) => !holds(each, start)) ?? false
    },
  }
}
