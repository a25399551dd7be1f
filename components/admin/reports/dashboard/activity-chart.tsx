import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Bar, BarChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts'
import { AXIS } from '@/components/admin/kit/chart-axis'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { directionOf } from '@/lib/platform/i18n/locales'
import { daysBetween } from '@/lib/platform/time/dates'
import type { ActivityDay } from '@/lib/reports/dashboard/schemas'
import { SERIES } from './activity-series'

export function ActivityChart({ days }: { days: ActivityDay[] }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const today = useSalonFacts().salonDay().date
  const direction = directionOf(locale)
  const isMirrored = direction === 'rtl'
  const weekly = days.map(({ date }) => date).filter((date) => daysBetween(today, date) % 7 === 0)
  const tickLabel = (date: string): string =>
    date === today ? t('admin.today') : isolate(formatDate(date, locale, 'dayMonth'))

  // Recharts anchors its labels for left-to-right text, so the axes are mirrored instead of the drawing.
  return (
    <div dir="ltr" className="h-full">
      <BarChart
        responsive
        width="100%"
        height="100%"
        data={days}
        barCategoryGap="18%"
        accessibilityLayer={false}
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis {...AXIS} dataKey="date" reversed={isMirrored} ticks={weekly} tickFormatter={tickLabel} />
        <YAxis {...AXIS} width={28} allowDecimals={false} orientation={isMirrored ? 'right' : 'left'} />
        <ReferenceLine x={today} stroke="var(--color-edge)" strokeDasharray="2 3" zIndex={0} />
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: 'var(--color-blush)' }}
          separator=": "
          labelFormatter={(date) => formatDate(String(date), locale, 'long')}
          itemStyle={{ color: 'var(--color-muted)', padding: 0 }}
          contentStyle={{ direction, fontSize: 13, borderRadius: 6, borderColor: 'var(--color-line)' }}
        />
        {SERIES.map(({ key, color }) => (
          <Bar
            key={key}
            dataKey={key}
            name={t(`dashboard.activity.${key}`)}
            stackId="day"
            fill={color}
            stroke="var(--color-wine)"
            strokeWidth={0.75}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </div>
  )
}
