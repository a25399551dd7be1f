import { useEffect, useState } from 'react'
import { DAY_MINUTES, toMinutes } from '@/lib/platform/time/dates'
import { toWallClock, type WallClock } from '@/lib/platform/time/wall-clock'
import { useSalonFacts } from './salon-facts'

const TICK_MS = 10_000

export interface SalonTime {
  today: string
  minute: number
}

/** The salon day and the minutes since its midnight, by the server's clock and kept current. */
export function useSalonTime(): SalonTime {
  const { now, timeZone, salonDay } = useSalonFacts()
  const [instant, setInstant] = useState(now)
  useEffect(() => {
    const timer = setInterval(() => setInstant(now()), TICK_MS)
    return () => clearInterval(timer)
  }, [now])
  const present = toWallClock(instant.getTime(), timeZone)
  const today = salonDay(present).date
  return { today, minute: toMinutes(present.time) + (today < present.date ? DAY_MINUTES : 0) }
}

/** Gives a function that tells whether a time lies before the present minute. Without a time, it judges the day. */
export function useHasPassed(): (when: Partial<WallClock>) => boolean {
  const { now, timeZone, salonDay } = useSalonFacts()
  return ({ date, time }) => {
    const present = toWallClock(now().getTime(), timeZone)
    if (!date) return false
    if (!time) return date < salonDay(present).date
    return date < present.date || (date === present.date && time < present.time)
  }
}
