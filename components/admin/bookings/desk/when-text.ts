import { formatDate } from '@/lib/platform/i18n/format'
import type { Locale } from '@/lib/platform/i18n/locales'
import type { WallClock } from '@/lib/platform/time/wall-clock'

export function whenText({ date, time }: WallClock, locale: Locale): string {
  return `${formatDate(date, locale, 'short')} · ${time}`
}
