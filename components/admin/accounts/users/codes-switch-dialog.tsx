import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { PasswordInput } from '@/components/admin/kit/password-input'
import { Field } from '@/components/ui/field'
import type { Enrolment } from '@/lib/accounts/sign-in/second-factor-schemas'
import { adminRequest } from '@/lib/api/admin-client'

interface CodesSwitchDialogProps {
  to: 'on' | 'off'
  onBegun(enrolment: Enrolment): void
  onClose(): void
}

/** Turns the second factor on or off. It asks for the password first, since the device may be shared. */
export function CodesSwitchDialog({ to, onBegun, onClose }: CodesSwitchDialogProps): ReactNode {
  const t = useTranslations()
  const form = useForm({ defaultValues: { currentPassword: '' } })
  const change = useAdminMutation({
    async send(body: { currentPassword: string }) {
      if (to === 'on') return adminRequest('POST /admin/profile/second-factor', { body })
      await adminRequest('POST /admin/profile/second-factor/remove', { body })
    },
    success: to === 'off' ? t('codes.off.done') : undefined,
    failure: t('codes.failed'),
    form,
    onSuccess: (enrolment) => (enrolment ? onBegun(enrolment) : onClose()),
  })

  return (
    <FormDialog
      open
      size="sm"
      onClose={onClose}
      title={t(`codes.${to}.action`)}
      description={t(`codes.${to}.lead`)}
      submitLabel={t(`codes.${to}.submit`)}
      isDirty={false}
      busy={change.isPending}
      onSubmit={form.handleSubmit((values) => change.mutate(values))}
    >
      <Field
        label={t('users.currentPassword')}
        error={form.formState.errors.currentPassword?.message}
        required
      >
        <PasswordInput
          autoComplete="current-password"
          {...form.register('currentPassword', { required: t('validation.required') })}
        />
      </Field>
    </FormDialog>
  )
}
