import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { isolate } from '@/lib/platform/i18n/format'

interface NotSavedProps {
  text: string
  reason?: string
  /** Left out if the text has to be corrected first. */
  onSave?(): void
  onDiscard(): void
}

/** Keeps what was typed in the list in view, until it is saved or discarded. */
export function NotSaved({ text, reason, onSave, onDiscard }: NotSavedProps): ReactNode {
  const t = useTranslations()
  return (
    <Notice
      tone="danger"
      className="order-last col-span-full mb-2 flex flex-wrap items-center justify-end gap-2"
    >
      <p className="min-w-0 grow wrap-anywhere">
        <strong className="block font-semibold">
          {t('priceEditor.row.notSaved', { text: isolate(text) })}
        </strong>
        {reason}
      </p>
      <Button variant="ghost" size="sm" onClick={onDiscard}>
        {t('admin.unsaved.discard')}
      </Button>
      {onSave && (
        <Button variant="secondary" size="sm" onClick={onSave}>
          {t('admin.save')}
        </Button>
      )}
    </Notice>
  )
}
