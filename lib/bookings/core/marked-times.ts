import type { OfferedTimes } from '@/lib/scheduling/types'
import { byPartOfDay } from './day-parts'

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

/** The times of a folded list. A part of the day without a marked time shows its first, or it would look full. */
export function foldedTimes(times: string[], marked: string[]): string[] {
  return byPartOfDay(times).flatMap((part) => {
    const shown = part.times.filter((time) => marked.includes(time))
    return shown.length > 0 ? shown : part.times.slice(0, 1)
  })
}
