import { tzOffset } from '@date-fns/tz/tzOffset'
import { DAY_MS, MINUTE_MS } from './dates'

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
export function offsetAt(instant: number, zone: string): number {
  const utcDay = Math.floor(instant / DAY_MS)
  const offset = atMidnight(utcDay, zone)
  return offset === atMidnight(utcDay + 1, zone) ? offset : lookUp(instant, zone)
}
