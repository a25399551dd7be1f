import { overlaps } from '@/lib/scheduling/intervals'
import type { EquipmentDay } from '@/lib/scheduling/salon-day'
import type { Block, Conflict, Interval } from '@/lib/scheduling/types'

/**
 * The blocks and bookings that leave no unit of the equipment free at some moment of `wanted`. Only simultaneous
 * use counts: two claims that follow each other share one unit.
 */
export function equipmentConflicts(equipment: EquipmentDay, wanted: Interval): Conflict[] {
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
