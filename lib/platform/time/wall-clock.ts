import { tzOffset } from '@date-fns/tz/tzOffset'
import { DAY_MS, MINUTE_MS, toMinutes } from './dates'
import type { ZoneSample } from './device-zone'

/** The most offsets that are cached. The cache needs a bound, since a request can name any date. */
const REMEMBERED_DAYS = 5000

const offsetsAtMidnight = new Map<string, number>()

function lookUp(instant: number, zone: string): number {
  const minutes = tzOffset(zone, new Date(instant))
  if (Number.isNaN(minutes)) throw new RangeError(`No UTC offset for the instant ${instant} in "${zone}"`)
  return Math.round(minutes) * MINUTE_MS
}

function atMidnight(utcDay: number, zone: string): number {
  const key = `${zone} ${utcDay}`
  let offset = offsetsAtMidnight.get(key)
  if (offset === undefined) {
    if (offsetsAtMidnight.size >= REMEMBERED_DAYS) offsetsAtMidnight.clear()
    offsetsAtMidnight.set(key, (offset = lookUp(utcDay * DAY_MS, zone)))
  }
  return offset
}

/** How far the zone's clocks are ahead of UTC. A look-up is slow, and only a day with a clock change needs its own. */
function offsetAt(instant: number, zone: string): number {
  const utcDay = Math.floor(instant / DAY_MS)
  const offset = atMidnight(utcDay, zone)
  return offset === atMidnight(utcDay + 1, zone) ? offset : lookUp(instant, zone)
}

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

/** The zone's offset now and in each coming season, since two zones may agree for only part of the year. */
export function sampleZone(zone: string, now: number): ZoneSample[] {
  return [0, 91, 182, 273]
    .map((days) => now + days * DAY_MS)
    .map((instant) => ({ instant, offset: offsetAt(instant, zone) / MINUTE_MS }))
}

export function dateAt(instant: Date | number, zone: string): string {
  return toWallClock(Number(instant), zone).date
}
