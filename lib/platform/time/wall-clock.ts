import { DAY_MS, MINUTE_MS, toMinutes } from './dates'
import { offsetAt } from './zone-offset'

export interface WallClock {
  date: string
  time: string
}

/**
 * The instant at which the zone's clocks first show this time. A time that a clock change skips gives the
 * instant of the change, so a later time never gives an earlier instant. '24:00' is the end of the day.
 */
export function toInstant(date: string, time: string, zone: string): number {
  const wall = Date.parse(`${date}T00:00:00Z`) + toMinutes(time) * MINUTE_MS
  const before = offsetAt(wall - DAY_MS, zone)
  const after = offsetAt(wall + DAY_MS, zone)
  if (before === after || offsetAt(wall - before, zone) === before) return wall - before

  let instant = wall - after
  while (offsetAt(instant, zone) === before) instant += MINUTE_MS
  return instant
}

export function toWallClock(instant: number, zone: string): WallClock {
  const text = new Date(instant + offsetAt(instant, zone)).toISOString()
  return { date: text.slice(0, 10), time: text.slice(11, 16) }
}

export function dateAt(instant: Date | number, zone: string): string {
  return toWallClock(Number(instant), zone).date
}
