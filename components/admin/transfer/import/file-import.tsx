import { clsx } from 'clsx'
import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { LeaveGuard } from '@/components/admin/kit/leave-guard'
import { Panel } from '@/components/admin/kit/panel'
import { ChoiceCard } from '@/components/ui/choice-card'
import { Notice } from '@/components/ui/notice'
import { ErrorState, LoadingState } from '@/components/ui/states'
import { hasErrorCode, serverMessage } from '@/lib/platform/http/api-error'
import type { ImportKind } from '@/lib/transfer/import/columns'
import { MAX_FILE_BYTES, MAX_FILE_MB } from '@/lib/transfer/import/limits'
import { type Choices, type Question } from '@/lib/transfer/import/schemas'
import { answerTo, withAnswer, withColumn } from './answers'
import { ColumnsPanel } from './columns-panel'
import { FormatStep, FormatSummary } from './format-step'
import { ImportBar } from './import-bar'
import { ImportResult } from './import-result'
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

interface FileImportProps {
  kind: ImportKind
  file: File
  onRunning(isRunning: boolean): void
  isEmbedded?: boolean
  onFinish(): void
}

/** Leads through the import of one file, from its preview to its result. */
export function FileImport({ kind, file, onRunning, isEmbedded, onFinish }: FileImportProps): ReactNode {
  const t = useTranslations('import')
  const [choices, setChoices] = useState<Choices>({})
  const [isChoosing, setChoosing] = useState(true)
  const { preview, run, progress } = useImport({ kind, file, choices })
  const { data: report, error } = preview

  if (file.size > MAX_FILE_BYTES)
    return <Notice tone="danger">{t('errors.tooLarge', { limit: MAX_FILE_MB })}</Notice>
  if (run.data && !run.data.dryRun)
    return <ImportResult report={run.data} isEmbedded={isEmbedded} onFinish={onFinish} />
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
      onSettled: () => onRunning(false),
    })
  }

  return (
    <>
      <LeaveGuard hasUnsaved={report.counts.create > 0} />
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
