import { addDays, HOUR_MS } from '@/lib/platform/time/dates'
import { MORNING, nextDaytime, NIGHT } from '@/lib/platform/time/daytime'
import { toInstant, toWallClock } from '@/lib/platform/time/wall-clock'

const EVENING = '20:00'
/** The least time between the last news and the reminder, and between a postponed reminder and the visit. */
const BREATHING_MS = 2 * HOUR_MS

/** The most by which a reminder comes early: a night, with a clock change in it. */
export const EARLIEST_SHIFT_MS = 13 * HOUR_MS

function plannedTime(start: number, leadMs: number, zone: string): number {
  const { date, time } = toWallClock(start - leadMs, zone)
  if (time >= NIGHT) return toInstant(date, EVENING, zone)
  if (time >= MORNING) return start - leadMs
  const morning = toInstant(date, MORNING, zone)
  return start - morning >= BREATHING_MS ? morning : toInstant(addDays(date, -1), EVENING, zone)
}

/** From when and until when a visit's reminder may go out. None is due if her last news came later than it would. */
export function reminderWindow(
  start: number,
  lastToldAt: number,
  leadMs: number,
  zone: string,
): { from: number; until: number } | null {
  const planned = plannedTime(start, leadMs, zone)
  if (lastToldAt >= planned) return null
  const from = nextDaytime(Math.max(planned, lastToldAt + BREATHING_MS), zone)
  const until = start - Math.min(HOUR_MS, leadMs / 2)
  return from < until ? { from, until } : null
}
