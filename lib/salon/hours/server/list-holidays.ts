import type { Locale } from '@/lib/platform/i18n/locales'
import { addDays } from '@/lib/platform/time/dates'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { openRanges } from '@/lib/scheduling/opening-hours'
import { salonDateAt } from '@/lib/scheduling/salon-dates'
import type { Holiday } from '../schemas'
import { publicHolidays } from './public-holidays'

const YEAR_DAYS = 365

function yearOf(date: string): number {
  return Number(date.slice(0, 4))
}

export function holidaysBetween(salon: Salon, from: string, to: string, locale: Locale): Holiday[] {
  const asWorkday = { ...salonRules(salon), isHoliday: () => false }
  return Array.from({ length: yearOf(to) - yearOf(from) + 1 }, (_, index) => yearOf(from) + index)
    .flatMap((year) => publicHolidays(salon.settings.holidayRegion, year, locale))
    .filter(({ date }) => from <= date && date <= to)
    .map(({ date, name }) => ({
      date,
      name,
      isOpen: salon.openedHolidays.has(date),
      hours: openRanges(asWorkday, date),
    }))
}

/** The holidays from today for a year, or for as far ahead as guests can book if that is longer. */
export function listHolidays(salon: Salon, now: Date, locale: Locale, region?: string): Holiday[] {
  const { horizonDays } = salon.settings
  const settings = { ...salon.settings, holidayRegion: region ?? salon.settings.holidayRegion }
  const today = salonDateAt(salonRules(salon), now)
  return holidaysBetween(
    { ...salon, settings },
    today,
    addDays(today, Math.max(YEAR_DAYS, horizonDays)),
    locale,
  )
}
