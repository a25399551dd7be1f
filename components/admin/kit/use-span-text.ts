import { useTranslations } from 'next-intl'
import { DAY_MINUTES } from '@/lib/platform/time/dates'

/** Words minutes in the largest unit that they fill exactly: 90 minutes, 2 hours, 1 day. */
export function useSpanText(): (minutes: number) => string {
  const t = useTranslations('hours.span')
  return (minutes) => {
    if (minutes === 0) return t('none')
    if (minutes % DAY_MINUTES === 0) return t('days', { count: minutes / DAY_MINUTES })
    return minutes % 60 === 0 ? t('hours', { count: minutes / 60 }) : t('minutes', { count: minutes })
  }
}
