import { contains, intersect, subtract } from '@/lib/scheduling/intervals'
import type { EquipmentDay, SalonDay, TherapistDay } from '@/lib/scheduling/salon-day'
import type { Interval } from '@/lib/scheduling/types'

/** The times at which a therapist works and is not blocked, whether she is booked or not. */
export function availableTime(day: SalonDay, her: TherapistDay): Interval[] {
  return subtract(intersect(her.working, [day.span]), [...day.blocks, ...her.blocks])
}

/** The milliseconds for which equipment could be booked on a day, added up over its units. */
export function availableUnitTime(day: SalonDay, { units, blocks }: EquipmentDay): number {
  const edges = blocks.flatMap(({ start, end }) => [start, end])
  let total = 0
  for (const range of subtract(intersect(day.open, [day.span]), day.blocks)) {
    const inside = edges.filter((edge) => range.start < edge && edge < range.end).sort((a, b) => a - b)
    let start = range.start
    for (const end of [...inside, range.end]) {
      const out = blocks
        .filter((block) => contains(block, { start, end }))
        .reduce((sum, block) => sum + (block.units ?? units), 0)
      total += Math.max(0, units - out) * (end - start)
      start = end
    }
  }
  return total
}
