import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { buttonClass } from '@/components/ui/button-class'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Ltr } from '@/components/ui/ltr'
import {
  type Enrolment,
  enrolmentProof,
  type RecoveryCodes,
} from '@/lib/accounts/sign-in/second-factor-schemas'
import { adminRequest } from '@/lib/api/admin-client'
import { formResolver } from '@/lib/platform/validation/form-resolver'

interface EnrolmentDialogProps {
  enrolment: Enrolment
  onDone(codes: RecoveryCodes): void
  onClose(): void
}

export function EnrolmentDialog({ enrolment, onDone, onClose }: EnrolmentDialogProps): ReactNode {
  const t = useTranslations('codes')
  const form = useForm({ resolver: formResolver(enrolmentProof), defaultValues: { code: '' } })
  const finish = useAdminMutation({
    send: (body: { code: string }) => adminRequest('PUT /admin/profile/second-factor', { body }),
    failure: t('failed'),
    form,
    onSuccess: (codes) => onDone(codes),
  })

  return (
    <FormDialog
      size="sm"
      onClose={onClose}
      title={t('enrol.title')}
      description={t('enrol.lead')}
      submitLabel={t('enrol.submit')}
      isDirty={false}
      busy={finish.isPending}
      onSubmit={form.handleSubmit((values) => finish.mutate(values))}
    >
      <img
        src={enrolment.qrCode}
        alt={t('enrol.picture')}
        width={176}
        height={176}
        className="self-center rounded-lg"
      />
      <a href={enrolment.uri} className={buttonClass({ variant: 'secondary', className: 'md:hidden' })}>
        {t('enrol.open')}
      </a>
      <p className="text-center text-sm text-muted">
        {t('enrol.byHand')}
        <Ltr className="mt-1 block font-mono text-balance text-ink select-all">
          {enrolment.secret.replace(/.{4}(?!$)/g, '$& ')}
        </Ltr>
      </p>
      <Field label={t('enrol.code')} error={form.formState.errors.code?.message} required>
        <Input dir="ltr" inputMode="numeric" autoComplete="one-time-code" {...form.register('code')} />
      </Field>
    </FormDialog>
  )
}
