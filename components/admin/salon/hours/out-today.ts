import type { WallClock } from '@/lib/platform/time/wall-clock'
import type { BlockedSlot } from '@/lib/salon/hours/block-schemas'

/** Of the blocks that are not over, those that take a therapist or equipment out at some time today. */
export function outOn(today: string, upcoming: BlockedSlot[]): BlockedSlot[] {
  return upcoming.filter(
    ({ date, therapistId, equipmentId }) => date <= today && (therapistId ?? equipmentId),
  )
}

/** How many of `total` units these blocks take out from now to the end of the day. A therapist is one unit. */
export function unitsOut(blocks: BlockedSlot[], total: number, now: WallClock): number {
  const lasting = blocks.filter(
    ({ date, time, endDate, endTime }) =>
      `${date} ${time}` <= `${now.date} ${now.time}` && `${endDate} ${endTime}` >= `${now.date} 24:00`,
  )
  return Math.min(
    total,
    lasting.reduce((sum, { units }) => sum + (units ?? total), 0),
  )
}
