import { useLocale, useTranslations } from 'next-intl'
import dynamic from 'next/dynamic'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Panel } from '@/components/admin/kit/panel'
import { LoadingState } from '@/components/ui/states'
import { formatDate, formatNumber, formatPrice } from '@/lib/platform/i18n/format'
import type { ActivityDay, DashboardSummary } from '@/lib/reports/dashboard/schemas'
import { SERIES } from './activity-series'

const ActivityChart = dynamic(async () => (await import('./activity-chart')).ActivityChart, {
  ssr: false,
  loading: () => <LoadingState />,
})

function ActivityTable({ days }: { days: ActivityDay[] }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  return (
    <details className="mt-1 -mb-2 text-sm">
      <summary className="w-fit py-3 font-semibold text-wine">{t('dashboard.activity.asTable')}</summary>
      <table
        aria-label={t('dashboard.activity.title')}
        className="mb-2 w-full [&_:is(th,td)]:py-1 [&_th]:text-start"
      >
        <thead className="text-xs text-muted">
          <tr>
            <th scope="col">{t('common.date')}</th>
            {SERIES.map(({ key }) => (
              <th key={key} scope="col">
                {t(`dashboard.activity.${key}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.map((day) => (
            <tr key={day.date} className="border-t">
              <th scope="row" className="font-normal">
                {formatDate(day.date, locale, 'short')}
              </th>
              {SERIES.map(({ key }) => (
                <td key={key}>{day[key]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  )
}

export function ActivityPanel({
  summary: { activity, bookedValue },
}: {
  summary: DashboardSummary
}): ReactNode {
  const t = useTranslations('dashboard.activity')
  const locale = useLocale()
  const { currency } = useSalonFacts()
  const total = activity.reduce((sum, { confirmed, pending }) => sum + confirmed + pending, 0)
  const figures = [[t('appointments'), formatNumber(total, locale)]]
  if (bookedValue !== undefined) figures.push([t('bookedValue'), formatPrice(bookedValue, currency, locale)])

  if (total === 0) {
    return (
      <Panel title={t('title')}>
        <p className="text-sm text-muted">{t('none')}</p>
      </Panel>
    )
  }
  return (
    <Panel title={t('title')}>
      <p className="text-sm text-muted">{t('period')}</p>
      <dl className="my-4 flex flex-wrap gap-x-8 gap-y-2">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="heading text-3xl">{value}</dd>
          </div>
        ))}
      </dl>
      <div role="img" aria-label={t('picture')} className="h-56">
        <ActivityChart days={activity} />
      </div>
      <ul aria-hidden className="mt-2 flex flex-wrap gap-x-4 text-xs text-muted">
        {SERIES.map(({ key, color }) => (
          <li key={key} className="flex items-center gap-1.5">
            <span className="size-2.5 border border-wine" style={{ background: color }} />
            {t(key)}
          </li>
        ))}
      </ul>
      <ActivityTable days={activity} />
    </Panel>
  )
}
