import type { DayBounds } from '@/components/admin/kit/data/salon-days'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import type { BlockedSlot } from '@/lib/salon/hours/block-schemas'

const sortable = ({ date, time }: WallClock): string => `${date} ${time}`
const endOf = ({ endDate, endTime }: BlockedSlot): string => sortable({ date: endDate, time: endTime })

/** Of the blocks that are not over, those that take a therapist or equipment out at some time today. */
export function outOn(today: DayBounds, upcoming: BlockedSlot[]): BlockedSlot[] {
  return upcoming.filter(
    (block) => sortable(block) < sortable(today.end) && (block.therapistId ?? block.equipmentId),
  )
}

/** The times of a block within today, or null if it covers all of today. */
export function timesOn(today: DayBounds, block: BlockedSlot): string | null {
  const isFromStart = sortable(block) <= sortable(today.start)
  const isToEnd = endOf(block) >= sortable(today.end)
  if (isFromStart && isToEnd) return null
  return `${isFromStart ? today.start.time : block.time}–${isToEnd ? today.end.time : block.endTime}`
}

/** How many of `total` units these blocks take out from now to the end of the day. A therapist is one unit. */
export function unitsOut(blocks: BlockedSlot[], total: number, now: WallClock, today: DayBounds): number {
  const lasting = blocks.filter(
    (block) => sortable(block) <= sortable(now) && endOf(block) >= sortable(today.end),
  )
  return Math.min(
    total,
    lasting.reduce((sum, { units }) => sum + (units ?? total), 0),
  )
}
