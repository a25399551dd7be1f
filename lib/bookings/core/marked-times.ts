import type { OfferedTimes } from '@/lib/scheduling/types'

/** Picks the times to mark as recommended. If that would be all of them, none is marked. */
export function markedTimes({ availableSlots = [], recommended = [] }: Partial<OfferedTimes> = {}): string[] {
  return recommended.length < availableSlots.length ? recommended : []
}

/** Three rows on a phone. */
const LONGEST_SHORT_LIST = 12
/** Hiding less than a row is not worth a tap. */
const FEWEST_HIDDEN = 4

/** Whether a list is calmer if it begins with only its marked times. */
export function isFoldable(times: string[], marked: string[]): boolean {
  return (
    times.length > LONGEST_SHORT_LIST && marked.length > 0 && times.length - marked.length >= FEWEST_HIDDEN
  )
}
