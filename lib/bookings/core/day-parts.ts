import { toMinutes } from '@/lib/platform/time/dates'
import type { Interval } from '@/lib/scheduling/types'

export const PARTS_OF_DAY = ['morning', 'afternoon', 'evening'] as const
export type PartOfDay = (typeof PARTS_OF_DAY)[number]

/** In minutes of the salon day, whose evening may run past midnight. */
export const PART_MINUTES: Record<PartOfDay, Interval> = {
  morning: { start: 0, end: 12 * 60 },
  afternoon: { start: 12 * 60, end: 17 * 60 },
  evening: { start: 17 * 60, end: Infinity },
}

export interface TimeGroup {
  /** In a list, the evening's times after midnight stand apart as the night. */
  part: PartOfDay | 'night'
  times: string[]
}

function partOf(time: string): TimeGroup['part'] {
  if (time >= '24:00') return 'night'
  return PARTS_OF_DAY.find((part) => toMinutes(time) < PART_MINUTES[part].end) ?? 'evening'
}

/** Groups a salon day's times by part of the day, and leaves out the parts that have none. */
export function byPartOfDay(times: string[]): TimeGroup[] {
  return [...new Set(times.map(partOf))].map((part) => ({
    part,
    times: times.filter((time) => partOf(time) === part),
  }))
}
