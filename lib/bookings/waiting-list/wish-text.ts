import { formatDate } from '@/lib/platform/i18n/format'
import type { Locale } from '@/lib/platform/i18n/locales'
import { addDays } from '@/lib/platform/time/dates'

/** Words sorted dates, with days in a row as one span. */
export function daysText(dates: string[], locale: Locale): string {
  const firsts = dates.filter((date) => !dates.includes(addDays(date, -1)))
  const lasts = dates.filter((date) => !dates.includes(addDays(date, 1)))
  return firsts
    .map((first, index) => [...new Set([first, lasts[index] ?? first])])
    .map((ends) => ends.map((date) => formatDate(date, locale, 'short')).join(' – '))
    .join(' · ')
}
