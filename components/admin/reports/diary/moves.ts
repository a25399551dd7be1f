import type { BookingUpdate } from '@/lib/bookings/desk/schemas'
import { DAY_MINUTES, toMinutes, toTime } from '@/lib/platform/time/dates'
import { entriesOf, type Entry } from '@/lib/reports/diary/entries'
import type { Span } from '@/lib/reports/diary/spans'
import type { Lane } from './lanes'

export const STEP_MINUTES = 15
export const FINE_STEP_MINUTES = 5

/** Where a line is to begin. The rest of its visit follows it. */
export interface Target {
  lane: Lane
  start: number
}

/** Keeps the line within the visible hours, and the start of its visit on the same date. */
export function keepWithin(entry: Entry, hours: Span, start: number): number {
  const lead = entry.start - toMinutes(entry.booking.time)
  const earliest = hours.start + lead
  const latest = Math.min(hours.end - entry.line.duration, DAY_MINUTES - FINE_STEP_MINUTES + lead)
  return Math.max(earliest, Math.min(latest, start))
}

/** Snaps a minute to the nearest quarter hour, the line's present start, or the moment the therapist is free. */
export function snap(entry: Entry, lane: Lane, minute: number): number {
  const lead = entry.start - toMinutes(entry.booking.time)
  const others = lane.entries.filter(({ booking }) => booking.id !== entry.booking.id)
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

/**
 * The visit's lines after a move. A visit with one therapist goes to the new one whole; otherwise only this
 * line does.
 */
export function movedEntries(entry: Entry, { lane, start }: Target): Entry[] {
  const shift = start - entry.start
  const parts = entriesOf(entry.booking)
  const isShared = parts.some(({ line }) => line.therapistId !== entry.line.therapistId)
  return parts.map((part) => ({
    ...part,
    start: part.start + shift,
    lineEnd: part.lineEnd + shift,
    end: part.end + shift,
    line: isShared && part.key !== entry.key ? part.line : { ...part.line, therapistId: lane.therapist.id },
  }))
}

/** The update that a move needs, or null if nothing would change. */
export function moveUpdate(entry: Entry, target: Target): BookingUpdate | null {
  const { booking, line, start } = entry
  const { day, therapist } = target.lane
  if (day.date === booking.date && target.start === start && therapist.id === line.therapistId) return null
  return {
    date: day.date,
    time: toTime(toMinutes(booking.time) + target.start - start),
    therapistIds: movedEntries(entry, target).map((part) => part.line.therapistId),
  }
}
