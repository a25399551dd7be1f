// The waiting list remembers stretches, in which a visit could begin at any minute, and not the times that are listed.
// A booking brings new edge times into the list, but it never adds a minute to a stretch.
import { MINUTE_MS, toMinutes } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { holds, united } from '@/lib/scheduling/intervals'
import type { Interval } from '@/lib/scheduling/types'

/** Stretches count the minutes of the salon's wall clock since 1970, so that they outlast a change of time zone. */
export function wallMinute({ date, time }: WallClock): number {
  return Date.parse(date) / MINUTE_MS + toMinutes(time)
}

export function startsWithin(stretches: Interval[], starts: WallClock[]): WallClock[] {
  return starts.filter((start) => {
    const minute = wallMinute(start)
    return stretches.some((stretch) => holds(stretch, minute))
  })
}

/** Writes stretches for storing, each as its first minute and its length: `2027-07-06 14:00 +31`. */
export function stretchKeys(stretches: Interval[]): string[] {
  return united(stretches).map(({ start, end }) => {
    const first = new Date(start * MINUTE_MS).toISOString().slice(0, 16).replace('T', ' ')
    return `${first} +${end - start}`
  })
}

/** Reads stored stretches. Earlier releases stored single times, each of which stands for the minutes `around` it. */
export function readStretches(keys: string[], around = 0): Interval[] {
  return united(
    keys.map((key) => {
      const [date = '', time = '', length] = key.split(' ')
      const start = wallMinute({ date, time })
      return length
        ? { start, end: start + Number(length) }
        : { start: start - around, end: start + around + 1 }
    }),
  )
}
