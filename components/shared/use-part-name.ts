import { useLocale, useTranslations } from 'next-intl'
import type { TimeGroup } from '@/lib/bookings/core/day-parts'
import { formatDate } from '@/lib/platform/i18n/format'
import { addDays } from '@/lib/platform/time/dates'

/** Names the groups of a salon day's times. The one after midnight says on which date it lies. */
export function usePartName(date: string): (part: TimeGroup['part']) => string {
  const t = useTranslations()
  const locale = useLocale()
  return (part) =>
    part === 'night'
      ? t('common.afterMidnight', { date: formatDate(addDays(date, 1), locale, 'long') })
      : t(`wizard.dayParts.${part}`)
}
