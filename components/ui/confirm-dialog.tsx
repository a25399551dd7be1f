'use client'

import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useBusyDialog } from './busy-dialogs'
import { Button } from './button'
import { Dialog } from './dialog'

interface ConfirmDialogProps {
  open?: boolean
  onClose(): void
  title: string
  /** Names the record and says what will happen to it. */
  description: ReactNode
  confirmLabel: string
  cancelLabel?: string
  onConfirm(): void
  busy?: boolean
  variant?: 'danger' | 'primary'
  children?: ReactNode
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { confirmLabel, cancelLabel, onConfirm, busy, variant = 'danger', ...dialog } = props
  const t = useTranslations('common')
  useBusyDialog(busy, dialog.onClose)
  // Cancel comes first and so takes the focus: a stray Enter destroys nothing.
  const footer = (
    <>
      <Button variant="ghost" onClick={dialog.onClose}>
        {cancelLabel ?? t('cancel')}
      </Button>
      <Button variant={variant} busy={busy} onClick={onConfirm} className="max-sm:grow">
        {confirmLabel}
      </Button>
    </>
  )
  return <Dialog {...dialog} size="sm" footer={footer} />
}
