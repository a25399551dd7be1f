import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { serverMessage } from '@/lib/platform/http/api-error'
import { formatNumber } from '@/lib/platform/i18n/format'
import { type ImportReport, openQuestions, type Progress } from '@/lib/transfer/import/schemas'

export const STICKY_BAR_CLASS =
  'sticky bottom-[calc(var(--bottom-bar)+0.75rem)] z-10 flex items-center gap-4 rounded-panel border bg-paper py-2.5 ps-4 pe-2.5 text-sm shadow-float md:ps-6'

interface ImportBarProps {
  report: ImportReport
  /** Whether a new preview is loading. */
  isChecking: boolean
  run: { isPending: boolean; error: Error | null }
  progress?: Progress
  onStart(): void
}

function ProgressBar({ progress }: Pick<ImportBarProps, 'progress'>): ReactNode {
  const t = useTranslations('import.run')
  const locale = useLocale()
  const { done = 0, total = 0 } = progress ?? {}
  const text = progress
    ? t('progress', { done: formatNumber(done, locale), total: formatNumber(total, locale) })
    : t('reading')
  const percent = total > 0 ? Math.round((100 * done) / total) : 0
  return (
    <>
      <p className="tabular-nums">{text}</p>
      <div
        role="progressbar"
        aria-label={t('running')}
        aria-valuenow={percent}
        aria-valuetext={text}
        className="mt-1.5 h-1.5 overflow-hidden rounded-full bg-sand"
      >
        <div className="h-full rounded-full bg-wine transition-[width]" style={{ width: `${percent}%` }} />
      </div>
    </>
  )
}

/** The bar that starts the import. It sticks to the bottom, within reach however long the preview is. */
export function ImportBar({ report, isChecking, run, progress, onStart }: ImportBarProps): ReactNode {
  const t = useTranslations('import.run')
  const hasQuestions = openQuestions(report).length > 0
  const hasNews = report.counts.create + report.counts.complete > 0
  const state = isChecking ? 'reading' : hasQuestions ? 'answerFirst' : hasNews ? 'ready' : 'nothingNew'

  return (
    <div className={STICKY_BAR_CLASS}>
      <div className="min-w-0 grow">
        {run.isPending ? (
          <ProgressBar progress={progress} />
        ) : run.error ? (
          <p role="alert" className="text-danger">
            {serverMessage(run.error)} {t('failed')}
          </p>
        ) : (
          <p role="status" className="text-muted">
            {t(state)}
          </p>
        )}
      </div>
      <Button
        className="shrink-0"
        busy={run.isPending}
        disabled={!run.isPending && state !== 'ready'}
        onClick={onStart}
      >
        {t('start')}
      </Button>
    </div>
  )
}
