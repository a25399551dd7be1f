import type { Interval } from '@/lib/scheduling/types'
import { MINUTE_MS } from '@/lib/time/dates'

export interface LeftoverTime {
  /** How many of the two stretches beside the claim are too short to sell. */
  unusableGaps: number
  /** Their length together: the less, the snugger the fit. */
  minutes: number
}

/** The free time that a new claim leaves on either side of it, within the working range in which it starts. */
export function leftoverTime(
  claim: Interval,
  working: Interval[],
  busy: Interval[],
  shortestTreatment: number,
): LeftoverTime | null {
  const range = working.find(({ start, end }) => start <= claim.start && claim.start < end)
  if (!range) return null

  let { start, end } = range
  for (const other of busy) {
    if (other.start < claim.start) start = Math.max(start, other.end)
    if (other.end > claim.end) end = Math.min(end, other.start)
  }
  const before = Math.max(0, claim.start - start) / MINUTE_MS
  const after = Math.max(0, end - claim.end) / MINUTE_MS
  return {
    unusableGaps: [before, after].filter((gap) => gap > 0 && gap < shortestTreatment).length,
    minutes: before + after,
  }
}
