import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Panel } from '@/components/admin/kit/panel'
import { DESK_SOURCES } from '@/lib/bookings/core/constants'
import { formatPercent } from '@/lib/platform/i18n/format'
import type { Report } from '@/lib/reports/figures/schemas'
import { ComparisonTable } from './comparison-table'
import { Definition } from './folded'
import { pairRows } from './pair-rows'
import { useReportWords } from './use-report-words'

const MISSED = [
  ['noShows', 'count'],
  ['noShowRate', 'percent'],
  ['noShowValue', 'money'],
  ['cancellations', 'count'],
] as const

export function SourcesPanel({ report: { current, previous } }: { report: Report }): ReactNode {
  const t = useTranslations('reports')
  const sourceName = useTranslations('desk.sources')
  const { amount } = useReportWords()
  const rows = pairRows(current.sources, previous.sources, ({ source, visits, bookedValue }) => {
    const known = (['online', ...DESK_SOURCES] as const).find((each) => each === source)
    return {
      id: source,
      name: known ? sourceName(known) : source,
      value: visits,
      detail: amount(bookedValue, 'money'),
    }
  })
  return (
    <Panel title={t('sources.title')}>
      <ComparisonTable
        label={t('sources.title')}
        nameHeader={t('sources.name')}
        valueHeader={t('figures.visits')}
        unit="count"
        rows={rows}
      />
      <Definition>{t('definitions.sources')}</Definition>
    </Panel>
  )
}

export function DiscountsPanel({ report: { current, previous } }: { report: Report }): ReactNode {
  const t = useTranslations('reports')
  const locale = useLocale()
  const rows = pairRows(current.discountRates, previous.discountRates, ({ percent, visits, discounts }) => ({
    id: percent,
    name: formatPercent(percent, locale),
    value: discounts,
    detail: t('timesBooked', { count: visits }),
  }))
  return (
    <Panel title={t('figures.discounts')}>
      <ComparisonTable
        label={t('figures.discounts')}
        nameHeader={t('discounts.name')}
        valueHeader={t('discounts.value')}
        unit="money"
        rows={rows}
      />
      <Definition>{t('definitions.discounts')}</Definition>
    </Panel>
  )
}

export function MissedPanel({ report: { current, previous } }: { report: Report }): ReactNode {
  const t = useTranslations('reports')
  const rows = MISSED.map(([id, unit]) => ({
    id,
    unit,
    name: t(`figures.${id}`),
    current: current[id],
    previous: previous[id],
  }))
  return (
    <Panel title={t('missed.title')}>
      <ComparisonTable
        label={t('missed.title')}
        nameHeader={t('missed.name')}
        valueHeader={t('period')}
        unit="count"
        rows={rows}
        hasBars={false}
      />
      <Definition>{`${t('definitions.noShows')} ${t('definitions.noShowRate')}`}</Definition>
    </Panel>
  )
}
