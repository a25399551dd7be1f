import { formatDate } from '@/lib/i18n/format'
import type { Locale } from '@/lib/i18n/locales'
import type { WallClock } from '@/lib/time/wall-clock'

export function whenText({ date, time }: WallClock, locale: Locale): string {
  return `${formatDate(date, locale, 'short')} · ${time}`
}
