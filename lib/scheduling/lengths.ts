import { MINUTE_MS } from '@/lib/platform/time/dates'
import type { Interval, Length } from './types'

/** The most lines that a visit can have. */
export const MAX_LINES = 12

/** How long a line keeps its therapist and equipment. */
export function claimMinutes({ duration, cleanupMinutes }: Length): number {
  return duration + cleanupMinutes
}

/** What a line occupies when it begins at this instant. */
export function claimOf(line: Length, start: number): Interval {
  return { start, end: start + claimMinutes(line) * MINUTE_MS }
}

/** How long a visit lasts. The guest waits through every clean-up but the last. */
export function visitMinutes(lines: Length[]): number {
  return lines.reduce((sum, line) => sum + claimMinutes(line), 0) - (lines.at(-1)?.cleanupMinutes ?? 0)
}

/** How long a booking lasts as it is stored, which includes any gap that an imported visit has between its lines. */
export function bookedMinutes({ startsAt, endsAt }: { startsAt: Date; endsAt: Date }): number {
  return (endsAt.getTime() - startsAt.getTime()) / MINUTE_MS
}
