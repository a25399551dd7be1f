import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { formatPercent, isolate, isolateLtr } from '@/lib/platform/i18n/format'
import type { Report } from '@/lib/reports/figures/schemas'
import { FIGURE_NAMES, type FigureName, UNITS } from './figures'
import { useReportWords } from './use-report-words'

function Change({ now, before }: { now: number; before: number }): ReactNode {
  const locale = useLocale()
  const percent = Math.round((100 * (now - before)) / before)
  if (!Number.isFinite(percent) || percent === 0) return null
  // Remove the direction marks of an Arabic percentage, which would separate the sign from the number.
  const size = formatPercent(Math.abs(percent), locale).replaceAll('\u200e', '')
  return <span className="font-semibold text-ink">{isolateLtr(`${percent > 0 ? '+' : '−'}${size}`)}</span>
}

interface FigureCardsProps {
  report: Report
  charted: FigureName
  onChart(figure: FigureName): void
}

export function FigureCards({
  report: { current, previous },
  charted,
  onChart,
}: FigureCardsProps): ReactNode {
  const t = useTranslations('reports')
  const { amount } = useReportWords()
  return (
    <div
      role="group"
      aria-label={t('chooseFigure')}
      className="grid grid-cols-2 gap-2 md:gap-4 lg:grid-cols-4"
    >
      {FIGURE_NAMES.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === charted}
          onClick={() => onChart(name)}
          className="flex min-w-0 flex-col rounded-panel border bg-paper px-3 py-2 text-start transition-colors hover:border-wine aria-pressed:border-wine aria-pressed:shadow-[inset_0_-3px_var(--color-wine)] md:px-5 md:py-4"
        >
          <span className="text-xs font-semibold text-muted xl:text-sm">{t(`figures.${name}`)}</span>
          <span className="max-w-full heading text-2xl text-wine md:my-1 xl:text-4xl">
            {amount(current[name], UNITS[name])}
          </span>
          <span className="flex flex-wrap gap-x-2 text-xs text-muted">
            {name !== 'utilisation' && <Change now={current[name]} before={previous[name]} />}
            {t('wasBefore', { value: isolate(amount(previous[name], UNITS[name])) })}
          </span>
        </button>
      ))}
    </div>
  )
}
