import { lengthened, SHORTEST_LINE } from '@/lib/bookings/desk/lengthen'
import type { BookingUpdate } from '@/lib/bookings/desk/schemas'
import { entriesOf, type Entry, startOf } from '@/lib/reports/diary/entries'
import type { Span } from '@/lib/reports/diary/spans'
import { fromDayTime } from '@/lib/scheduling/day-hours'
import type { Lane } from './lanes'

export const STEP_MINUTES = 15
export const FINE_STEP_MINUTES = 5

/** Where an entry is to begin. The rest of its visit follows it. */
export interface Target {
  lane: Lane
  start: number
  /** Where its last line is to end, if it is held by its lower edge. Its lane and start then stay. */
  end?: number
}

/** Keeps the line and the start of its visit within the visible hours. */
export function keepWithin(entry: Entry, hours: Span, start: number): number {
  const lead = entry.start - startOf(entry.booking)
  const earliest = hours.start + lead
  const latest = hours.end - (entry.lineEnd - entry.start)
  return Math.max(earliest, Math.min(latest, start))
}

/** Snaps a minute to the nearest quarter hour, the line's present start, or the moment the therapist is free. */
export function snap(entry: Entry, lane: Lane, minute: number): number {
  const lead = entry.start - startOf(entry.booking)
  const others = lane.cards.filter((card) => card.entry.booking.id !== entry.booking.id)
  const freeFrom = [...others.map(({ end }) => end), ...lane.working.map(({ start }) => start)]
  const stops = [
    entry.start,
    ...freeFrom.map((start) => start + lead),
    Math.round(minute / STEP_MINUTES) * STEP_MINUTES,
  ]
  return stops.reduce((best, stop) => (Math.abs(stop - minute) < Math.abs(best - minute) ? stop : best))
}

/** The next multiple of `size` in a direction, so that 10:10 steps to 10:15 or 10:00. */
export function stepFrom(minute: number, direction: 1 | -1, size: number): number {
  return (direction > 0 ? Math.floor(minute / size) + 1 : Math.ceil(minute / size) - 1) * size
}

/** Keeps a dragged edge within the visible hours, and leaves every line some minutes. */
export function keepEndWithin({ start, parts }: Entry, hours: Span, end: number): number {
  const least = parts.reduce((sum, { line }) => sum + Math.min(line.duration, SHORTEST_LINE), 0)
  return Math.max(start + least, Math.min(hours.end, end))
}

/**
 * The visit's entries after a drag. A visit with one therapist goes to the new one whole; otherwise only this
 * entry does. A new length pushes or pulls the entries that follow.
 */
export function movedEntries(entry: Entry, { lane, start, end }: Target): Entry[] {
  const shift = start - entry.start
  const growth = end === undefined ? 0 : end - entry.lineEnd
  const all = entriesOf(entry.booking)
  const isShared = all.some(({ line }) => line.therapistId !== entry.line.therapistId)
  return all.map((each) => {
    const endShift = shift + (each.number >= entry.number ? growth : 0)
    return {
      ...each,
      start: each.start + shift + (each.number > entry.number ? growth : 0),
      lineEnd: each.lineEnd + endShift,
      end: each.end + endShift,
      line: isShared && each.key !== entry.key ? each.line : { ...each.line, therapistId: lane.therapist.id },
    }
  })
}

/** Lengthens or shortens an entry's own lines, and leaves the visit's others as they are. */
function lengthUpdate({ booking, parts, lineEnd }: Entry, end: number): BookingUpdate | null {
  const lines = parts.map(({ line }) => line)
  const changed = end !== lineEnd && lengthened(lines, end - lineEnd)
  if (!changed) return null
  return { treatments: booking.treatments.map(({ id }) => changed.find((line) => line.id === id) ?? { id }) }
}

/** The update that a drag needs, or null if nothing would change. */
export function moveUpdate(entry: Entry, target: Target): BookingUpdate | null {
  if (target.end !== undefined) return lengthUpdate(entry, target.end)
  const { booking, line, start } = entry
  const { day, therapist } = target.lane
  const { date, time } = fromDayTime({ date: day.date, minutes: startOf(booking) + target.start - start })
  if (date === booking.date && time === booking.time && therapist.id === line.therapistId) return null
  return {
    date,
    time,
    therapistIds: movedEntries(entry, target).flatMap((moved) =>
      moved.parts.map(() => moved.line.therapistId),
    ),
  }
}
