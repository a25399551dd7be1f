import { formatDate } from '@/lib/platform/i18n/format'
import type { Locale } from '@/lib/platform/i18n/locales'
import { addDays } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { LATEST_END } from '@/lib/scheduling/time-ranges'

type Words = (key: 'common.night', values: Record<'evening' | 'morning', string>) => string

/** Names the night of a time in the small hours, since "Wednesday at 00:30" is easily taken for a day later. */
export function nightText(t: Words, { date, time }: WallClock, locale: Locale): string | null {
  if (time >= LATEST_END) return null
  const weekday = (day: string): string => formatDate(day, locale, 'weekday')
  return t('common.night', { evening: weekday(addDays(date, -1)), morning: weekday(date) })
}

/** Writes the date of a start for a guest, with its night if it lies in the small hours. */
export function startDateText(t: Words, start: WallClock, locale: Locale): string {
  const night = nightText(t, start, locale)
  return formatDate(start.date, locale, 'long') + (night ? ` (${night})` : '')
}
