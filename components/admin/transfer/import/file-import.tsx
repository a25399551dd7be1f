import { clsx } from 'clsx'
import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { Notice } from '@/components/ui/notice'
import { ErrorState, LoadingState } from '@/components/ui/states'
import { hasErrorCode, serverMessage } from '@/lib/platform/http/api-error'
import type { ImportKind } from '@/lib/transfer/import/columns'
import { MAX_FILE_BYTES, MAX_FILE_MB } from '@/lib/transfer/import/limits'
import type { Choices } from '@/lib/transfer/import/schemas'
import { withAnswer, withColumn } from './answers'
import { ColumnsPanel } from './columns-panel'
import { ImportBar } from './import-bar'
import { ImportResult } from './import-result'
import { QuestionsPanel } from './questions-panel'
import { RowsTable } from './rows-table'
import { useImport } from './use-import'

interface FileImportProps {
  kind: ImportKind
  file: File
  onRunning(isRunning: boolean): void
  onFinish(): void
}

/** Leads through the import of one file, from its preview to its result. */
export function FileImport({ kind, file, onRunning, onFinish }: FileImportProps): ReactNode {
  const t = useTranslations('import')
  const [choices, setChoices] = useState<Choices>({})
  const { preview, run, progress } = useImport({ kind, file, choices })
  const { data: report, error } = preview

  if (file.size > MAX_FILE_BYTES)
    return <Notice tone="danger">{t('errors.tooLarge', { limit: MAX_FILE_MB })}</Notice>
  if (run.data && !run.data.dryRun) return <ImportResult report={run.data} onFinish={onFinish} />
  if (hasErrorCode(error, 'invalid') || hasErrorCode(error, 'too_large'))
    return <Notice tone="danger">{error.serverMessage}</Notice>
  if (error)
    return <ErrorState title={t('previewFailed')} hint={serverMessage(error)} onRetry={preview.refetch} />
  if (!report) return <LoadingState />

  function start(): void {
    onRunning(true)
    run.mutate(undefined, { onSettled: () => onRunning(false) })
  }

  return (
    <>
      <fieldset disabled={run.isPending} className="flex min-w-0 flex-col gap-4 empty:hidden">
        <QuestionsPanel
          questions={report.questions}
          choices={choices}
          onAnswer={(question, value) => setChoices(withAnswer(choices, question, value))}
        />
        <ColumnsPanel
          report={report}
          choices={choices}
          onAssign={(place, field) => setChoices(withColumn(choices, report, place, field))}
        />
      </fieldset>
      {report.rows.length > 0 && (
        <div aria-busy={preview.isFetching} className={clsx(preview.isFetching && 'opacity-50')}>
          <RowsTable report={report} />
        </div>
      )}
      <ImportBar
        report={report}
        isChecking={preview.isFetching}
        run={run}
        progress={progress}
        onStart={start}
      />
    </>
  )
}
