'use client'

import { useTranslations } from 'next-intl'
import { type ComponentProps, type ReactNode, useId } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'

type DialogProps = Omit<ComponentProps<typeof Dialog>, 'footer' | 'ignoreOutsideTap'>

interface FormDialogProps extends DialogProps {
  onSubmit: NonNullable<ComponentProps<'form'>['onSubmit']>
  busy: boolean
  /** "Save" unless given. */
  submitLabel?: string
  submitDisabled?: boolean
  /** Further buttons, such as a wizard's Back. */
  extraActions?: ReactNode
  /** Stays in view above the buttons. */
  summary?: ReactNode
}

export function FormDialog(props: FormDialogProps): ReactNode {
  const { onSubmit, busy, submitLabel, submitDisabled, extraActions, summary, children, ...dialog } = props
  const t = useTranslations()
  const formId = useId()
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
    <Dialog {...dialog} footer={footer} ignoreOutsideTap>
      <form
        id={formId}
        method="post"
        noValidate
        onSubmit={(event) => {
          // React lets events bubble through portals, into a form behind the dialog.
          event.stopPropagation()
          onSubmit(event)
        }}
        className="flex flex-col gap-4"
      >
        {children}
      </form>
    </Dialog>
  )
}
