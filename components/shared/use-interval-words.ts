import { useTranslations } from 'next-intl'
import type { CourseOffer } from '@/lib/salon/catalog/course-offer'

interface IntervalWords {
  /** Words a number of days, as weeks if they are whole ones. */
  span(days: number): string
  intervals(terms: Pick<CourseOffer, 'minDays' | 'recommendedDays'>): string
}

export function useIntervalWords(): IntervalWords {
  const t = useTranslations('courseOffer')
  const span = (days: number): string =>
    days > 0 && days % 7 === 0 ? t('weeks', { count: days / 7 }) : t('days', { count: days })
  return {
    span,
    intervals: ({ minDays, recommendedDays }) =>
      t('interval', { min: span(minDays), recommended: span(recommendedDays) }),
  }
}
