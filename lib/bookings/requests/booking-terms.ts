import { addDays, eachDate, toTime } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { openRanges } from '@/lib/scheduling/opening-hours'
import type { OpeningRules, TimeRange } from '@/lib/scheduling/types'

/** What the page tells the wizard about the salon, so that it can go on while the API is down. */
export interface BookingTerms extends Omit<OpeningRules, 'isHoliday'> {
  holidays: string[]
  horizonDays: number
  currency: string
  /** The salon's phone number, grouped for reading. */
  phone: string
  whatsapp: string
  autoConfirm: boolean
  isMailOn: boolean
}

const FALLBACK_HOURS = [10, 11, 12, 13, 14, 15, 16, 17, 18, 19]

export function openingOn(terms: BookingTerms, date: string): TimeRange[] {
  return openRanges({ ...terms, isHoliday: (day) => terms.holidays.includes(day) }, date)
}

/** The full hours still to come while the salon is open. Nobody has checked that they are free. */
export function fallbackTimes(terms: BookingTerms, date: string, now: WallClock): string[] {
  const ranges = openingOn(terms, date)
  return FALLBACK_HOURS.map((hour) => toTime(hour * 60))
    .filter((time) => ranges.some(({ start, end }) => start <= time && time < end))
    .filter((time) => date > now.date || (date === now.date && time > now.time))
}

export function lastBookableDate(terms: BookingTerms, today: string): string {
  return addDays(today, terms.horizonDays)
}

export function firstOpenDay(terms: BookingTerms, now: WallClock): string | null {
  const dates = eachDate(now.date, lastBookableDate(terms, now.date))
  return dates.find((date) => fallbackTimes(terms, date, now).length > 0) ?? null
}
