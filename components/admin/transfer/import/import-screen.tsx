'use client'

import { clsx } from 'clsx'
import { FileSpreadsheet } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type DragEvent, type ReactNode, useRef, useState } from 'react'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Button } from '@/components/ui/button'
import { ChoiceCard } from '@/components/ui/choice-card'
import { EmptyState } from '@/components/ui/states'
import { IMPORT_KINDS, type ImportKind } from '@/lib/transfer/import/columns'
import { MAX_FILE_MB } from '@/lib/transfer/import/limits'
import { FileImport } from './file-import'

function FileChooser({ file, onChoose }: { file?: File; onChoose(file: File): void }): ReactNode {
  const t = useTranslations('import.file')
  const input = useRef<HTMLInputElement>(null)

  function drop(event: DragEvent): void {
    event.preventDefault()
    const [dropped] = event.dataTransfer.files
    if (dropped && !input.current?.matches(':disabled')) onChoose(dropped)
  }

  const button = (
    <Button
      variant={file ? 'ghost' : 'primary'}
      size={file ? 'sm' : 'md'}
      className="shrink-0"
      onClick={() => input.current?.click()}
    >
      {t(file ? 'change' : 'choose')}
    </Button>
  )
  return (
    <div
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
      className={clsx('rounded-panel border bg-paper', !file && 'border-dashed border-edge')}
    >
      {file ? (
        <div className="flex items-center gap-3 py-1.5 ps-4 pe-1.5">
          <FileSpreadsheet aria-hidden className="size-5 shrink-0 text-wine" />
          <bdi className="min-w-0 truncate text-sm font-semibold">{file.name}</bdi>
          <span className="grow" />
          {button}
        </div>
      ) : (
        <EmptyState title={t('title')} hint={t('hint', { limit: MAX_FILE_MB })} action={button} />
      )}
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0])
          // Clear the input, or choosing the same file after correcting it would fire no change event.
          target.value = ''
        }}
      />
    </div>
  )
}

export function ImportScreen(): ReactNode {
  const t = useTranslations('import')
  const [kind, setKind] = useState<ImportKind>('clients')
  const [chosen, setChosen] = useState<{ file?: File; count: number }>({ count: 0 })
  const [isRunning, setRunning] = useState(false)
  const { file, count } = chosen
  const choose = (next?: File): void => setChosen({ file: next, count: count + 1 })

  return (
    <>
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <div className="flex flex-col gap-4">
        <fieldset disabled={isRunning} className="flex min-w-0 flex-col gap-3">
          <div role="radiogroup" aria-label={t('what')} className="grid gap-2 sm:grid-cols-3">
            {IMPORT_KINDS.map((each) => (
              <ChoiceCard key={each} name="kind" checked={each === kind} onChange={() => setKind(each)}>
                <span className="block font-semibold">{t(`kinds.${each}`)}</span>
                {!file && <span className="text-muted">{t(`kindHints.${each}`)}</span>}
              </ChoiceCard>
            ))}
          </div>
          <FileChooser file={file} onChoose={choose} />
        </fieldset>
        {file && (
          <FileImport
            key={`${kind} ${count}`}
            kind={kind}
            file={file}
            onRunning={setRunning}
            onFinish={() => choose()}
          />
        )}
      </div>
    </>
  )
}
