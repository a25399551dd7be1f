import { addDays } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'

/** A date with the evening that began on it. */
export interface DayBounds {
  date: string
  start: WallClock
  /** An end at midnight is 24:00 of `date`, as in a block. */
  end: WallClock
}

/** The salon day of a time. `dayStarts` are those of the days that begin later than midnight. */
export function dayOf(dayStarts: WallClock[], when: WallClock): DayBounds {
  const startOn = (day: string): WallClock | undefined => dayStarts.find(({ date }) => date === day)
  const date = when.time < (startOn(when.date)?.time ?? '00:00') ? addDays(when.date, -1) : when.date
  return {
    date,
    start: startOn(date) ?? { date, time: '00:00' },
    end: startOn(addDays(date, 1)) ?? { date, time: '24:00' },
  }
}
