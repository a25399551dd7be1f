'use client'

import { useTranslations } from 'next-intl'
import { type ComponentProps, type ReactNode, useId, useState } from 'react'
import { useBusyDialog } from '@/components/ui/busy-dialogs'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { DiscardDialog } from './discard-dialog'
import { useLeaveWarning } from './use-leave-warning'

type DialogProps = Omit<ComponentProps<typeof Dialog>, 'open' | 'footer' | 'ignoreOutsideTap'>

interface FormDialogProps extends DialogProps {
  onSubmit: NonNullable<ComponentProps<'form'>['onSubmit']>
  busy: boolean
  /** Whether closing would lose something. By default, any typing counts. */
  isDirty?: boolean
  /** The default label is "Save". */
  submitLabel?: string
  submitDisabled?: boolean
  /** Further buttons, such as a wizard's Back. */
  extraActions?: ReactNode
  /** Content that stays in view above the buttons. */
  summary?: ReactNode
}

/** A dialog around a form. Cancel discards at once; Escape and the cross may be slips, so they ask first. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { onSubmit, busy, isDirty, submitLabel, submitDisabled, extraActions, summary, children, ...dialog } =
    props
  const t = useTranslations()
  const formId = useId()
  const [hasTyped, setTyped] = useState(false)
  const [isAsking, setAsking] = useState(false)
  const hasUnsaved = isDirty ?? hasTyped
  useLeaveWarning(hasUnsaved)
  useBusyDialog(busy, dialog.onClose)

  const footer = (
    <>
      {summary}
      <Button variant="ghost" onClick={dialog.onClose}>
        {t('common.cancel')}
      </Button>
      {extraActions}
      <Button type="submit" form={formId} busy={busy} disabled={submitDisabled} className="max-sm:grow">
        {submitLabel ?? t('admin.save')}
      </Button>
    </>
  )
  return (
    <Dialog
      {...dialog}
      onClose={hasUnsaved ? () => setAsking(true) : dialog.onClose}
      footer={footer}
      ignoreOutsideTap
    >
      <form
        id={formId}
        method="post"
        noValidate
        onChange={() => setTyped(true)}
        onSubmit={(event) => {
          // Stop the event here, or React would pass it through the portal to a form behind the dialog.
          event.stopPropagation()
          onSubmit(event)
        }}
        className="flex flex-col gap-4"
      >
        {children}
      </form>
      <DiscardDialog open={isAsking} onKeep={() => setAsking(false)} onDiscard={dialog.onClose} />
    </Dialog>
  )
}
