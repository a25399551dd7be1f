import { addDays } from './dates'
import { toInstant, toWallClock } from './wall-clock'

/** Between these times, nothing is sent to a guest that can wait. */
export const NIGHT = '21:00'
export const MORNING = '08:00'

/** The instant itself or, at night, the next morning. */
export function nextDaytime(instant: number, zone: string): number {
  const { date, time } = toWallClock(instant, zone)
  if (time < MORNING) return toInstant(date, MORNING, zone)
  return time < NIGHT ? instant : toInstant(addDays(date, 1), MORNING, zone)
}
