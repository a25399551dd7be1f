import type { OfferedDay } from '@/lib/scheduling/types'

export type DayTimes = Omit<OfferedDay, 'date'>

/** Picks the times to mark as recommended. If that would be all of them, none is marked. */
export function markedTimes({ availableSlots = [], recommended = [] }: Partial<DayTimes> = {}): string[] {
  return recommended.length < availableSlots.length ? recommended : []
}
