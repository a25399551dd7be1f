import type { OfferedDay } from '@/lib/scheduling/types'

export type DayTimes = Omit<OfferedDay, 'date'>

/** A mark on every time would say nothing. */
export function markedTimes({ availableSlots = [], recommended = [] }: Partial<DayTimes> = {}): string[] {
  return recommended.length < availableSlots.length ? recommended : []
}
