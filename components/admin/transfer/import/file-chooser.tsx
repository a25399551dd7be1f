import { clsx } from 'clsx'
import { FileSpreadsheet } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type DragEvent, type ReactNode, useRef } from 'react'
import { Button } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/states'
import { MAX_FILE_MB } from '@/lib/transfer/import/limits'

export function FileChooser({ file, onChoose }: { file?: File; onChoose(file: File): void }): ReactNode {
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
