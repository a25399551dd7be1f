import { useLocale, useTranslations } from 'next-intl'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { formatDate, formatNumber, formatPercent, formatPrice, isolate } from '@/lib/platform/i18n/format'
import { isWholeMonth, type Period } from '@/lib/reports/figures/periods'
import type { Usage } from '@/lib/reports/figures/schemas'
import type { Unit } from './figures'

interface ReportWords {
  /** Formats a figure in its unit. A null value is a percentage whose total is 0. */
  amount(value: number | null, unit: Unit): string
  hours(usage: Usage): string
  period(period: Period): string
}

export function useReportWords(): ReportWords {
  const t = useTranslations('reports')
  const locale = useLocale()
  const { currency } = useSalonFacts()
  const inTenths = (value: number): string => formatNumber(Math.round(value * 10) / 10, locale)
  const day = (date: string): string => isolate(formatDate(date, locale, 'medium'))
  return {
    amount(value, unit) {
      if (value === null) return '–'
      if (unit === 'money') return formatPrice(value, currency, locale)
      return unit === 'percent' ? formatPercent(value, locale, 1) : formatNumber(value, locale)
    },
    hours: ({ bookedHours, availableHours }) =>
      t('hoursOf', { booked: inTenths(bookedHours), available: inTenths(availableHours) }),
    period({ from, to }) {
      if (isWholeMonth({ from, to })) return formatDate(from, locale, 'month')
      return from === to ? day(from) : `${day(from)} – ${day(to)}`
    },
  }
}
