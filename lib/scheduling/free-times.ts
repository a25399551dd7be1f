import { eachDate, toTime } from '@/lib/platform/time/dates'
import { bookingWindow, windowConflict, type BookingWindow } from '@/lib/scheduling/booking-window'
import { instantAt, isSkipped } from '@/lib/scheduling/day-clock'
import { fitStint, isFree, type StintFit } from '@/lib/scheduling/fit-visit'
import { type FreeStart, isBusy, recommendedStarts } from '@/lib/scheduling/recommended-times'
import { salonDays, type SalonDay } from '@/lib/scheduling/salon-day'
import { type Stint, stintsOf } from '@/lib/scheduling/stints'
import type { OfferedDay, Schedule, SchedulingOptions, LineToPlan } from '@/lib/scheduling/types'

/** The times at which the visit can begin on a date, in order. */
export function listFreeTimes(
  schedule: Schedule,
  visit: LineToPlan[],
  date: string,
  options: SchedulingOptions = {},
): string[] {
  const window = bookingWindow(schedule, options.staff)
  const [day] = daysWithin(window, schedule, visit, date, date)
  if (!day) return []
  const stints = stintsOf(schedule.therapists, visit)
  if (!options.staff && isBusy(schedule, day)) return offerDay(schedule, day, stints, window).availableSlots
  return asTimes(freeStarts(day, stints, window))
}

/** The free and recommended times of every date from `from` to `to`, both included. */
export function listFreeDays(
  schedule: Schedule,
  visit: LineToPlan[],
  from: string,
  to: string,
  options: SchedulingOptions = {},
): OfferedDay[] {
  const window = bookingWindow(schedule, options.staff)
  const days = new Map(daysWithin(window, schedule, visit, from, to).map((day) => [day.clock.date, day]))
  const stints = stintsOf(schedule.therapists, visit)
  return eachDate(from, to).map((date) => {
    const day = days.get(date)
    return day
      ? offerDay(schedule, day, stints, window, options)
      : { date, availableSlots: [], recommended: [] }
  })
}

/** The times to offer on a day. If it is busy, guests get only the recommended ones, unless there are none. */
export function offerDay(
  schedule: Schedule,
  day: SalonDay,
  stints: Stint[],
  window: BookingWindow,
  { staff }: SchedulingOptions = {},
): OfferedDay {
  const free = freeStarts(day, stints, window)
  const recommended = recommendedStarts(schedule, day, free)
  const offered = !staff && recommended.length > 0 && isBusy(schedule, day) ? recommended : free
  return { date: day.clock.date, availableSlots: asTimes(offered), recommended: asTimes(recommended) }
}

function daysWithin(
  window: BookingWindow,
  schedule: Schedule,
  visit: LineToPlan[],
  from: string,
  to: string,
): SalonDay[] {
  const first = from < window.today ? window.today : from
  const last = window.lastDate !== null && window.lastDate < to ? window.lastDate : to
  return salonDays(schedule, visit, first, last)
}

function asTimes(starts: FreeStart[]): string[] {
  return starts.map(({ minutes }) => toTime(minutes))
}

/** How a visit fits at a start, or null as soon as one of its stints does not. */
function freeFits(day: SalonDay, stints: Stint[], start: number): StintFit[] | null {
  const fits: StintFit[] = []
  for (const stint of stints) {
    const fit = fitStint(day, stint, start)
    if (!isFree(fit)) return null
    fits.push(fit)
  }
  return fits
}

function freeStarts(day: SalonDay, stints: Stint[], window: BookingWindow): FreeStart[] {
  const starts: FreeStart[] = []
  for (const minutes of day.grid) {
    const start = instantAt(day.clock, minutes)
    if (isSkipped(day.clock, minutes) || windowConflict(window, day.clock.date, start)) continue
    const fits = freeFits(day, stints, start)
    if (fits) starts.push({ minutes, fits })
  }
  return starts
}
