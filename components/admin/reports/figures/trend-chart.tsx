import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts'
import { AXIS } from '@/components/admin/kit/chart-axis'
import { formatDate, formatNumber, formatPercent, isolate } from '@/lib/platform/i18n/format'
import { directionOf } from '@/lib/platform/i18n/locales'
import type { Step } from '@/lib/reports/figures/periods'
import type { Figures } from '@/lib/reports/figures/schemas'
import { type FigureName, UNITS } from './figures'
import { useReportWords } from './use-report-words'

/** One point of the chart. Either period may lack it, since months differ in length. */
interface TrendPoint {
  current?: Figures
  previous?: Figures
}

interface TrendChartProps {
  points: TrendPoint[]
  figure: FigureName
  step: Step
}

export function TrendChart({ points, figure, step }: TrendChartProps): ReactNode {
  const t = useTranslations('reports')
  const locale = useLocale()
  const { amount, period } = useReportWords()
  const direction = directionOf(locale)
  const isMirrored = direction === 'rtl'
  const unit = UNITS[figure]
  const data = points.map(({ current, previous }, index) => ({
    index,
    current: current?.[figure],
    previous: previous?.[figure],
  }))

  function stepLabel(index: number): string {
    const from = points[index]?.current?.from
    if (!from || step === 'year') return from?.slice(0, 4) ?? ''
    return isolate(formatDate(from, locale, step === 'month' ? 'monthShort' : 'dayMonth'))
  }

  function tooltip({ label }: { label?: string | number }): ReactNode {
    const point = points[Number(label)]
    return (
      <div dir={direction} className="rounded-control border bg-paper px-3 py-2 text-xs">
        {[point?.current, point?.previous].map(
          (each, index) =>
            each && (
              <p key={each.from} className={index === 0 ? 'font-semibold' : 'text-muted'}>
                {t('valueOn', { period: period(each), value: isolate(amount(each[figure], unit)) })}
              </p>
            ),
        )}
      </div>
    )
  }

  const bars = [
    <Bar
      key="previous"
      dataKey="previous"
      fill="var(--color-rose)"
      maxBarSize={28}
      isAnimationActive={false}
    />,
    <Bar
      key="current"
      dataKey="current"
      fill="var(--color-wine)"
      maxBarSize={28}
      isAnimationActive={false}
    />,
  ]
  // Recharts anchors its labels for left-to-right text, so the axes are mirrored instead of the drawing.
  return (
    <div dir="ltr" className="h-full">
      <BarChart
        key={direction}
        responsive
        width="100%"
        height="100%"
        data={data}
        barGap={0}
        barCategoryGap="16%"
        accessibilityLayer={false}
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis
          {...AXIS}
          dataKey="index"
          reversed={isMirrored}
          interval="equidistantPreserveStart"
          minTickGap={20}
          tickFormatter={stepLabel}
        />
        <YAxis
          {...AXIS}
          width="auto"
          allowDecimals={false}
          orientation={isMirrored ? 'right' : 'left'}
          tickFormatter={(value: number) =>
            (unit === 'percent' ? formatPercent : formatNumber)(value, locale)
          }
        />
        <Tooltip isAnimationActive={false} cursor={{ fill: 'var(--color-blush)' }} content={tooltip} />
        {isMirrored ? bars.reverse() : bars}
      </BarChart>
    </div>
  )
}
