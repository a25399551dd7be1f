import { byPartOfDay } from '@/lib/bookings/core/day-parts'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { listFreeTimes } from '@/lib/scheduling/free-times'
import type { LineToPlan, Schedule, SchedulingOptions } from '@/lib/scheduling/types'
import type { Waiter, Wish } from './types'

/** The free times that suit a wish, earliest first. */
export type TimeFinder = (wish: Wish) => WallClock[]

export function timeKey({ date, time }: WallClock): string {
  return `${date} ${time}`
}

/** A day's free times for a visit, by part of the day. `visitKey` is the same for equal visits. */
export type DayFinder = (visit: LineToPlan[], visitKey: string) => ReturnType<typeof byPartOfDay>

/** Asks the engine once for each visit, however many guests wait for it. */
export function dayFinder(schedule: Schedule, date: string, options?: SchedulingOptions): DayFinder {
  const known = new Map<string, ReturnType<DayFinder>>()
  return (visit, visitKey) => {
    const free = known.get(visitKey) ?? byPartOfDay(listFreeTimes(schedule, visit, date, options))
    known.set(visitKey, free)
    return free
  }
}

/** Answers wishes from one finder for each day, which `finderFor` makes when that day is first asked for. */
export function finderByDay(finderFor: (date: string) => DayFinder): TimeFinder {
  const days = new Map<string, DayFinder>()
  return ({ visit, dates, dayParts }) => {
    const visitKey = JSON.stringify(visit)
    const free: WallClock[] = []
    for (const date of dates) {
      const find = days.get(date) ?? finderFor(date)
      days.set(date, find)
      for (const { part, times } of find(visit, visitKey))
        if (dayParts.length === 0 || dayParts.includes(part))
          for (const time of times) free.push({ date, time })
    }
    return free
  }
}

export function timeFinder(schedule: Schedule, options?: SchedulingOptions): TimeFinder {
  return finderByDay((date) => dayFinder(schedule, date, options))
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
