import { clsx } from 'clsx'
import { ClipboardPaste, FileSpreadsheet } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type DragEvent, type ReactNode, useRef, useState } from 'react'
import { LeaveGuard } from '@/components/admin/kit/leave-guard'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Textarea } from '@/components/ui/input'
import { EmptyState } from '@/components/ui/states'
import { MAX_FILE_MB } from '@/lib/transfer/import/limits'

interface FileChooserProps {
  file?: File
  onChoose(file?: File): void
}

/** Takes a file, or rows from the clipboard. Pasted rows become a file, so that both go the same way from here. */
export function FileChooser({ file, onChoose }: FileChooserProps): ReactNode {
  const t = useTranslations('import.file')
  const input = useRef<HTMLInputElement>(null)
  const [rows, setRows] = useState('')
  const [isPasting, setPasting] = useState(false)

  function take(chosen?: File): void {
    if (!chosen) return
    setPasting(false)
    onChoose(chosen)
  }

  function drop(event: DragEvent): void {
    if (event.dataTransfer.files.length === 0) return
    event.preventDefault()
    if (!input.current?.matches(':disabled')) take(event.dataTransfer.files[0])
  }

  const browse = (): void => input.current?.click()
  const Icon = isPasting ? ClipboardPaste : FileSpreadsheet
  return (
    <div
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
      className={clsx('rounded-panel border bg-paper', !file && !isPasting && 'border-dashed border-edge')}
    >
      {file ? (
        <div className="flex items-center gap-3 py-1.5 ps-4 pe-1.5">
          <Icon aria-hidden className="size-5 shrink-0 text-wine" />
          <bdi className="min-w-0 truncate text-sm font-semibold">{file.name}</bdi>
          <span className="grow" />
          <Button
            variant="ghost"
            size="sm"
            className="shrink-0"
            onClick={isPasting ? () => onChoose() : browse}
          >
            {t(isPasting ? 'edit' : 'change')}
          </Button>
        </div>
      ) : isPasting ? (
        <div className="flex flex-col gap-3 p-4 md:p-6">
          <LeaveGuard hasUnsaved={rows.trim() !== ''} />
          <Field label={t('pasted')} hint={t('pasteHint')}>
            <Textarea
              autoFocus
              rows={8}
              wrap="off"
              dir="auto"
              spellCheck={false}
              value={rows}
              onChange={({ target }) => setRows(target.value)}
            />
          </Field>
          <div className="flex flex-wrap gap-2">
            <Button disabled={!rows.trim()} onClick={() => onChoose(new File(['\ufeff', rows], t('pasted')))}>
              {t('check')}
            </Button>
            <Button variant="ghost" onClick={browse}>
              {t('choose')}
            </Button>
          </div>
        </div>
      ) : (
        <EmptyState
          title={t('title')}
          hint={t('hint', { limit: MAX_FILE_MB })}
          action={
            <div className="flex flex-wrap justify-center gap-2">
              <Button onClick={browse}>{t('choose')}</Button>
              <Button variant="secondary" onClick={() => setPasting(true)}>
                {t('paste')}
              </Button>
            </div>
          }
        />
      )}
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          take(target.files?.[0])
          // Clear the input, or choosing the same file after correcting it would fire no change event.
          target.value = ''
        }}
      />
    </div>
  )
}
