import { bookingWindow, windowConflict, type BookingWindow } from '@/lib/scheduling/booking-window'
import { instantAt, isSkipped } from '@/lib/scheduling/day-clock'
import { fitVisit, isFree } from '@/lib/scheduling/fit-visit'
import { salonDays, type SalonDay } from '@/lib/scheduling/salon-day'
import type { FreeDay, Schedule, SchedulingOptions, Treatment } from '@/lib/scheduling/types'
import { eachDate, toTime } from '@/lib/time/dates'

/** The times at which the visit can begin on a date, in order. */
export function listFreeTimes(
  schedule: Schedule,
  visit: Treatment[],
  date: string,
  options?: SchedulingOptions,
): string[] {
  return listFreeDays(schedule, visit, date, date, options)[0]?.availableSlots ?? []
}

/** One entry for every date from `from` to `to`, both included. */
export function listFreeDays(
  schedule: Schedule,
  visit: Treatment[],
  from: string,
  to: string,
  options: SchedulingOptions = {},
): FreeDay[] {
  const window = bookingWindow(schedule, options.staff)
  const first = from < window.today ? window.today : from
  const last = window.lastDate !== null && window.lastDate < to ? window.lastDate : to
  const timesByDate = new Map(
    salonDays(schedule, visit, first, last).map((day) => [day.clock.date, freeTimesOn(day, visit, window)]),
  )
  return eachDate(from, to).map((date) => ({ date, availableSlots: timesByDate.get(date) ?? [] }))
}

function freeTimesOn(day: SalonDay, visit: Treatment[], window: BookingWindow): string[] {
  return day.grid
    .filter((minutes) => {
      const start = instantAt(day.clock, minutes)
      if (isSkipped(day.clock, minutes) || windowConflict(window, day.clock.date, start)) return false
      return fitVisit(day, visit, start).every(isFree)
    })
    .map(toTime)
}
