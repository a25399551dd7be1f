import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import Link from 'next/link'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Panel } from '@/components/admin/kit/panel'
import { UndoDialog } from '@/components/admin/transfer/undo/undo-dialog'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { ChoiceCard } from '@/components/ui/choice-card'
import { Notice } from '@/components/ui/notice'
import { ErrorState, LoadingState } from '@/components/ui/states'
import { hasErrorCode, serverMessage } from '@/lib/platform/http/api-error'
import { formatNumber } from '@/lib/platform/i18n/format'
import type { ImportKind } from '@/lib/transfer/import/columns'
import { MAX_FILE_BYTES, MAX_FILE_MB } from '@/lib/transfer/import/limits'
import { type Choices, type ImportReport, OUTCOMES, type Question } from '@/lib/transfer/import/schemas'
import { answerTo, withAnswer, withColumn } from './answers'
import { ColumnsPanel } from './columns-panel'
import { FormatStep, FormatSummary } from './format-step'
import { ImportBar } from './import-bar'
import { RowsTable } from './rows-table'
import { useImport } from './use-import'

interface QuestionsPanelProps {
  questions: Question[]
  choices: Choices
  onAnswer(question: Question, value: string): void
}

function QuestionsPanel({ questions, choices, onAnswer }: QuestionsPanelProps): ReactNode {
  const t = useTranslations('import.questions')
  if (questions.length === 0) return null
  return (
    <Panel title={t('title')}>
      <div className="flex flex-col gap-5">
        {questions.map((question) => {
          const name = `${question.topic} ${question.subject}`
          return (
            <fieldset key={name} className="min-w-0">
              <legend className="mb-2 text-sm font-semibold wrap-anywhere">{question.message}</legend>
              <div className="grid gap-2 sm:grid-cols-2 xl:grid-cols-4">
                {question.options.map(({ value, label }) => (
                  <ChoiceCard
                    key={value}
                    name={name}
                    checked={value === answerTo(choices, question)}
                    onChange={() => onAnswer(question, value)}
                  >
                    <bdi className="wrap-anywhere">{label}</bdi>
                  </ChoiceCard>
                ))}
              </div>
            </fieldset>
          )
        })}
      </div>
    </Panel>
  )
}

function ImportResult({ report, onFinish }: { report: ImportReport; onFinish(): void }): ReactNode {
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
          <Link
            href={report.kind === 'services' ? '/admin/price-list' : `/admin/${report.kind}`}
            prefetch={false}
            className={buttonClass()}
          >
            {t(`result.open.${report.kind}`)}
          </Link>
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

interface FileImportProps {
  kind: ImportKind
  file: File
  onRunning(isRunning: boolean): void
  onImported?(): void
  onFinish(): void
}

/** Leads through the import of one file, from its preview to its result. */
export function FileImport({ kind, file, onRunning, onImported, onFinish }: FileImportProps): ReactNode {
  const t = useTranslations('import')
  const [choices, setChoices] = useState<Choices>({})
  const [isChoosing, setChoosing] = useState(true)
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
  if (isChoosing && (report.contacts || report.calendar))
    return (
      <FormatStep
        lists={report}
        choices={choices}
        onDone={(chosen) => {
          setChoices({ ...choices, ...chosen })
          setChoosing(false)
        }}
      />
    )

  function start(): void {
    onRunning(true)
    run.mutate(undefined, {
      onSuccess: ({ dryRun }) => dryRun || onImported?.(),
      onSettled: () => onRunning(false),
    })
  }

  return (
    <>
      <fieldset disabled={run.isPending} className="flex min-w-0 flex-col gap-4 empty:hidden">
        <FormatSummary lists={report} choices={choices} onChange={() => setChoosing(true)} />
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
