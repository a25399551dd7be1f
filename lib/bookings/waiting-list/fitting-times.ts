import { byPartOfDay } from '@/lib/bookings/core/day-parts'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { listFreeTimes } from '@/lib/scheduling/free-times'
import type { Schedule, SchedulingOptions } from '@/lib/scheduling/types'
import type { Waiter, Wish } from './types'

/** The free times that suit a wish, earliest first. */
export type TimeFinder = (wish: Wish) => WallClock[]

export function timeKey({ date, time }: WallClock): string {
  return `${date} ${time}`
}

/** Asks the engine once for each visit and day, however many guests wait for them. */
export function timeFinder(schedule: Schedule, options?: SchedulingOptions): TimeFinder {
  const known = new Map<string, string[]>()
  return ({ visit, dates, dayParts }) =>
    dates.flatMap((date) => {
      const question = JSON.stringify([visit, date])
      const free = known.get(question) ?? listFreeTimes(schedule, visit, date, options)
      known.set(question, free)
      return byPartOfDay(free)
        .filter(({ part }) => dayParts.length === 0 || dayParts.includes(part))
        .flatMap(({ times }) => times.map((time) => ({ date, time })))
    })
}

export function withoutTaken(timeKeys: string[], free: WallClock[]): string[] {
  const freeKeys = new Set(free.map(timeKey))
  return timeKeys.filter((key) => freeKeys.has(key))
}

/** Lists the times that suit a waiting guest and have come free since she asked. */
export function freedTimes(find: TimeFinder, waiter: Waiter): WallClock[] {
  const passedOver = new Set(waiter.freeWhenAsked)
  return find(waiter).filter((start) => !passedOver.has(timeKey(start)))
}
