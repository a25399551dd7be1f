import { MINUTE_MS } from '@/lib/platform/time/dates'
import { type BookingWindow, windowConflict } from '@/lib/scheduling/booking-window'
import { instantAt, isSkipped, minutesAt } from '@/lib/scheduling/day-clock'
import { holds } from '@/lib/scheduling/intervals'
import { type Opening, openingsOf } from '@/lib/scheduling/obstacles'
import type { SalonDay, TherapistDay } from '@/lib/scheduling/salon-day'
import type { Stint } from '@/lib/scheduling/stints'
import type { Schedule } from '@/lib/scheduling/types'

/** Edge times lie on marks that are this far apart. */
export const MARK_MINUTES = 5
const MARK_MS = MARK_MINUTES * MINUTE_MS

export interface FreeStart {
  /** The start, in minutes after the salon day's midnight. */
  minutes: number
  instant: number
  /** For each stint, the therapists who are free to take it. */
  takers: TherapistDay[][]
}

/** The first and the last mark of each opening, since a visit that begins there touches what bounds the opening. */
function edgeTimes({ clock, span }: SalonDay, openings: Opening[]): number[] {
  const edges: number[] = []
  for (const { starts } of openings) {
    for (const opening of starts) {
      // Every zone's offset is a whole number of marks, so a mark in UTC is one on the salon's clock.
      const marks = [Math.ceil(opening.start / MARK_MS), Math.ceil(opening.end / MARK_MS) - 1]
      for (const instant of marks.map((mark) => mark * MARK_MS)) {
        if (!holds(opening, instant) || !holds(span, instant)) continue
        const minutes = minutesAt(clock, instant)
        // A repeated time means its first occurrence, so the second cannot be offered.
        if (instantAt(clock, minutes) === instant) edges.push(minutes)
      }
    }
  }
  return edges
}

/** The starts on the grid, and any edge times, at which somebody is free for each stint. They are in order. */
export function freeStarts(
  { offerEdgeTimes }: Schedule,
  day: SalonDay,
  stints: Stint[],
  window: BookingWindow,
): FreeStart[] {
  if (day.open.length === 0) return []
  const openings = stints.map((stint) => openingsOf(day, stint))
  const times = offerEdgeTimes
    ? [...new Set([...day.grid, ...edgeTimes(day, openings.flat())])].sort((a, b) => a - b)
    : day.grid
  const free: FreeStart[] = []
  for (const minutes of times) {
    const instant = instantAt(day.clock, minutes)
    if (isSkipped(day.clock, minutes) || windowConflict(window, day.clock.date, instant)) continue
    const takers = openings.map((each) => takersAt(each, instant))
    if (takers.every(({ length }) => length > 0)) free.push({ minutes, instant, takers })
  }
  return free
}

function takersAt(openings: Opening[], instant: number): TherapistDay[] {
  const takers: TherapistDay[] = []
  for (const { her, starts } of openings) if (starts.some((each) => holds(each, instant))) takers.push(her)
  return takers
}
