import { MINUTE_MS } from '@/lib/platform/time/dates'
import type { Claim, Interval, Length, LineToPlan, PlannedLine, Timing } from './types'

/** The most lines that a visit can have. */
export const MAX_LINES = 12

/** The minutes from a line's start to the end of its clean-up. */
export function claimMinutes({ duration, cleanupMinutes }: Length): number {
  return duration + cleanupMinutes
}

export interface Phase extends Interval {
  /** Whether the therapist is free meanwhile. The equipment never is. */
  isProcessing: boolean
}

/**
 * The intervals that a line occupies, in order: from its start to the end of its clean-up, with any processing time
 * set apart. Processing ends with the line at the latest. `minute` is the length of a minute in the unit of `start`.
 */
export function phasesOf(line: Timing, start: number, minute = MINUTE_MS): Phase[] {
  const { duration, processingAfter = 0, processingMinutes = 0 } = line
  const end = start + claimMinutes(line) * minute
  const leaves = start + processingAfter * minute
  const returns = start + Math.min(duration, processingAfter + processingMinutes) * minute
  const phases =
    leaves < returns
      ? [
          { start, end: leaves, isProcessing: false },
          { start: leaves, end: returns, isProcessing: true },
          { start: returns, end, isProcessing: false },
        ]
      : [{ start, end, isProcessing: false }]
  return phases.filter((phase) => phase.start < phase.end)
}

/** The intervals for which a line needs its therapist. */
export function attendedTimes(line: Timing, start: number, minute = MINUTE_MS): Interval[] {
  return phasesOf(line, start, minute).filter(({ isProcessing }) => !isProcessing)
}

export function claimsOf(
  line: Timing,
  start: number,
  { bookingId, therapistId, equipmentIds }: Omit<Claim, keyof Interval>,
): Claim[] {
  return phasesOf(line, start).map((phase) => ({
    bookingId,
    therapistId: phase.isProcessing ? null : therapistId,
    equipmentIds,
    start: phase.start,
    end: phase.end,
  }))
}

/** The claims that a visit would have if it were booked as planned. */
export function plannedClaims(visit: LineToPlan[], plan: PlannedLine[], bookingId: number): Claim[] {
  return plan.flatMap(({ start, therapistId }, position) => {
    const line = visit[position]
    return line ? claimsOf(line, start, { bookingId, therapistId, equipmentIds: line.equipmentIds }) : []
  })
}

export type Run<Line> = [Line, ...Line[]]

/** Groups lines, given in the order of their visit, into runs. A run also ends where the therapist changes. */
export function runsOf<Line extends Pick<Timing, 'joinsPrevious'>>(
  lines: Line[],
  therapistOf: (line: Line) => unknown = () => null,
): Run<Line>[] {
  const runs: Run<Line>[] = []
  for (const line of lines) {
    const run = runs.at(-1)
    if (run && line.joinsPrevious && therapistOf(run[0]) === therapistOf(line)) run.push(line)
    else runs.push([line])
  }
  return runs
}

/**
 * Booked lines with the lengths that they still hold. Completing a visit early cuts the line under way, brings its
 * run's clean-up forward to that moment, and leaves the later lines nothing.
 */
export function asHeld<Line extends Timing & { endedAfter: number | null }>(lines: Line[]): Line[] {
  if (lines.every(({ endedAfter }) => endedAfter === null)) return lines
  return runsOf(lines).flatMap((run) => {
    const lastBegun = run.findLastIndex(({ endedAfter }) => endedAfter === null || endedAfter > 0)
    const { cleanupMinutes } = run.at(-1) ?? run[0]
    return run.map((line, index) => {
      if (index < lastBegun) return line
      if (index > lastBegun) return { ...line, duration: 0, cleanupMinutes: 0 }
      return { ...line, duration: Math.min(line.duration, line.endedAfter ?? Infinity), cleanupMinutes }
    })
  })
}

/** How long a visit lasts. The guest waits through every clean-up but the last. */
export function visitMinutes(lines: Length[]): number {
  return lines.reduce((sum, line) => sum + claimMinutes(line), 0) - (lines.at(-1)?.cleanupMinutes ?? 0)
}

/** How long a booking lasts as it is stored, which includes any gap that an imported visit has between its lines. */
export function bookedMinutes({ startsAt, endsAt }: { startsAt: Date; endsAt: Date }): number {
  return (endsAt.getTime() - startsAt.getTime()) / MINUTE_MS
}
