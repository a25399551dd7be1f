import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { PhoneInput } from '@/components/ui/phone-input'
import { adminRequest } from '@/lib/api/admin-client'
import {
  type EntryCorrection,
  entryCorrection,
  type WaitingRecord,
} from '@/lib/bookings/waiting-list/schemas'
import { isolate } from '@/lib/platform/i18n/format'
import { formatPhone } from '@/lib/platform/text/phone'
import { formResolver } from '@/lib/platform/validation/form-resolver'

export function CorrectEntryDialog({ entry, onClose }: { entry: WaitingRecord; onClose(): void }): ReactNode {
  const t = useTranslations()
  const form = useForm({
    resolver: formResolver(entryCorrection),
    defaultValues: { phone: formatPhone(entry.phone), email: entry.email ?? '' },
  })
  const { errors, dirtyFields } = form.formState
  const { mutate, isPending } = useAdminMutation({
    // Only what was edited is sent, so that a colleague's correction of the other field stays.
    send: ({ phone, email }: EntryCorrection) =>
      adminRequest('PUT /admin/waiting-list/{id}', {
        params: { id: entry.id },
        body: { ...(dirtyFields.phone && { phone }), ...(dirtyFields.email && { email }) },
      }),
    success: t('waitingDesk.corrected'),
    failure: t('waitingDesk.correctFailed'),
    form,
    onSuccess: onClose,
  })

  return (
    <FormDialog
      title={t('waitingDesk.correctOf', { name: isolate(entry.name) })}
      description={t('waitingDesk.correctHint')}
      onClose={onClose}
      onSubmit={form.handleSubmit((values) => mutate(values))}
      busy={isPending}
    >
      <Field label={t('common.phone')} error={errors.phone?.message} required>
        <PhoneInput {...form.register('phone')} autoComplete="off" />
      </Field>
      <Field label={t('desk.client.email')} error={errors.email?.message}>
        <Input {...form.register('email')} type="email" autoComplete="off" />
      </Field>
    </FormDialog>
  )
}
