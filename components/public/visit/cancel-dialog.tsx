import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Notice } from '@/components/ui/notice'
import type { OwnVisit } from '@/lib/bookings/guest/schemas'
import { formatDate } from '@/lib/platform/i18n/format'

interface CancelDialogProps {
  visit: OwnVisit
  /** Resolves to the reason, if the cancellation is refused. */
  onCancel(): Promise<string | null>
  onClose(): void
}

export function CancelDialog({ visit, onCancel, onClose }: CancelDialogProps): ReactNode {
  const t = useTranslations('visit.cancel')
  const locale = useLocale()
  const [isSending, setSending] = useState(false)
  const [refusal, setRefusal] = useState<string | null>(null)

  async function cancel(): Promise<void> {
    setSending(true)
    setRefusal(await onCancel())
    setSending(false)
  }

  return (
    <ConfirmDialog
      open
      title={t('title')}
      description={t('text', { date: formatDate(visit.date, locale, 'long'), time: visit.time })}
      cancelLabel={t('keep')}
      confirmLabel={t('confirm')}
      busy={isSending}
      onConfirm={() => void cancel()}
      onClose={onClose}
    >
      {refusal && <Notice tone="danger">{refusal}</Notice>}
    </ConfirmDialog>
  )
}
