import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'

interface DiscardDialogProps {
  open: boolean
  onKeep(): void
  onDiscard(): void
}

export function DiscardDialog({ open, onKeep, onDiscard }: DiscardDialogProps): ReactNode {
  const t = useTranslations('admin.unsaved')
  return (
    <ConfirmDialog
      open={open}
      onClose={onKeep}
      title={t('title')}
      description={t('warning')}
      cancelLabel={t('keep')}
      confirmLabel={t('discard')}
      onConfirm={onDiscard}
    />
  )
}
