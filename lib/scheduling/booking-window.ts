import { addDays, MINUTE_MS } from '@/lib/platform/time/dates'
import { dateAt } from '@/lib/platform/time/wall-clock'
import type { Conflict, Schedule } from '@/lib/scheduling/types'

/** How soon and how far ahead a visit may begin. */
export interface BookingWindow {
  now: number
  today: string
  earliestStart: number
  /** The last date that can be booked, or null if there is no limit. */
  lastDate: string | null
}

export function bookingWindow(schedule: Schedule, staff = false): BookingWindow {
  const { now, timeZone, noticeMinutes, horizonDays } = schedule
  const today = dateAt(now, timeZone)
  if (staff) return { now, today, earliestStart: now, lastDate: null }
  return { now, today, earliestStart: now + noticeMinutes * MINUTE_MS, lastDate: addDays(today, horizonDays) }
}

export function windowConflict(window: BookingWindow, date: string, start: number): Conflict | null {
  if (start < window.now) return { kind: 'past' }
  if (start < window.earliestStart) return { kind: 'notice' }
  if (window.lastDate !== null && date > window.lastDate) return { kind: 'horizon' }
  return null
}
