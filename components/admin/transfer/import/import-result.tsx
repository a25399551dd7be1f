import { useLocale, useTranslations } from 'next-intl'
import Link from 'next/link'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { UndoDialog } from '@/components/admin/transfer/undo/undo-dialog'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { formatNumber } from '@/lib/platform/i18n/format'
import { type ImportReport, OUTCOMES } from '@/lib/transfer/import/schemas'
import { RowsTable } from './rows-table'

interface ImportResultProps {
  report: ImportReport
  isEmbedded?: boolean
  onFinish(): void
}

export function ImportResult({ report, isEmbedded, onFinish }: ImportResultProps): ReactNode {
  const t = useTranslations('import')
  const locale = useLocale()
  const title = useRef<HTMLHeadingElement>(null)
  const [isUndoing, setUndoing] = useState(false)
  // Focus the title, because the button that had the focus is gone.
  useEffect(() => title.current?.focus(), [])

  return (
    <>
      <section className="rounded-panel border bg-paper p-4 md:p-6">
        <h2 ref={title} tabIndex={-1} className="heading text-2xl outline-none">
          {t('result.title')}
        </h2>
        <dl className="my-4 flex gap-x-8">
          {OUTCOMES.map((outcome) => (
            <div key={outcome}>
              <dt className="text-sm text-muted">{t(`rows.filters.${outcome}`)}</dt>
              <dd className="text-2xl font-semibold tabular-nums">
                {formatNumber(report.counts[outcome], locale)}
              </dd>
            </div>
          ))}
        </dl>
        {report.counts.skip > 0 && <p className="mb-4 text-sm text-muted">{t('result.skipped')}</p>}
        <div className="flex flex-wrap gap-2">
          {!isEmbedded && (
            <Link
              href={report.kind === 'services' ? '/admin/price-list' : `/admin/${report.kind}`}
              prefetch={false}
              className={buttonClass()}
            >
              {t(`result.open.${report.kind}`)}
            </Link>
          )}
          <Button variant="secondary" onClick={onFinish}>
            {t('result.another')}
          </Button>
          {report.importId && (
            <Button variant="ghost" onClick={() => setUndoing(true)}>
              {t('undo.button')}
            </Button>
          )}
        </div>
      </section>
      <RowsTable report={report} />
      {isUndoing && report.importId && (
        <UndoDialog
          importId={report.importId}
          onClose={(isUndone) => (isUndone ? onFinish() : setUndoing(false))}
        />
      )}
    </>
  )
}
