import { useTranslations } from 'next-intl'
import dynamic from 'next/dynamic'
import type { ReactNode } from 'react'
import { Panel } from '@/components/admin/kit/panel'
import { LoadingState } from '@/components/ui/states'
import type { Report } from '@/lib/reports/figures/schemas'
import { ComparisonTable } from './comparison-table'
import { type FigureName, UNITS } from './figures'
import { Folded } from './folded'
import { useReportWords } from './use-report-words'

const TrendChart = dynamic(async () => (await import('./trend-chart')).TrendChart, {
  ssr: false,
  loading: () => <LoadingState />,
})

export function TrendPanel({ report, figure }: { report: Report; figure: FigureName }): ReactNode {
  const { current, previous, step } = report
  const t = useTranslations('reports')
  const { period } = useReportWords()
  const name = t(`figures.${figure}`)
  const title = t(`perStep.${step}`, { figure: name })
  const points = Array.from(
    { length: Math.max(current.series.length, previous.series.length) },
    (_, index) => ({
      current: current.series[index],
      previous: previous.series[index],
    }),
  )
  const rows = points.map((point, index) => ({
    id: index,
    name: period(point.current ?? point.previous ?? current),
    current: point.current?.[figure] ?? null,
    previous: point.previous?.[figure] ?? null,
  }))

  return (
    <Panel title={title}>
      <p className="max-w-3xl text-sm text-muted">{t(`definitions.${figure}`)}</p>
      <div role="img" aria-label={t('picture', { title })} className="mt-4 h-56 md:h-64">
        <TrendChart points={points} figure={figure} step={step} />
      </div>
      <ul aria-hidden className="mt-2 flex flex-wrap gap-x-4 text-xs text-muted">
        {[current, previous].map((each) => (
          <li key={each.from} className="flex items-center gap-1.5">
            <span className={`size-2.5 ${each === current ? 'bg-wine' : 'bg-rose'}`} />
            {period(each)}
          </li>
        ))}
      </ul>
      <Folded summary={t('asTable')}>
        <div className="max-w-xl">
          <ComparisonTable
            label={title}
            nameHeader={t('period')}
            valueHeader={name}
            unit={UNITS[figure]}
            rows={rows}
            hasBars={false}
          />
        </div>
      </Folded>
    </Panel>
  )
}
