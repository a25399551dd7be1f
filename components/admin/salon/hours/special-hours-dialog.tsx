import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { WeekField } from '@/components/admin/salon/team/week-field'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { adminRequest } from '@/lib/api/admin-client'
import type { BodyOf } from '@/lib/platform/http/calls'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { type SpecialHoursRecord, specialHoursRequest } from '@/lib/salon/hours/schemas'
import type { WeeklyHours } from '@/lib/scheduling/types'

interface SpecialHoursDialogProps {
  /** The special hours to edit. Without them, the dialog adds new ones. */
  period?: SpecialHoursRecord
  openingHours: WeeklyHours
  onClose(): void
}

export function SpecialHoursDialog({ period, openingHours, onClose }: SpecialHoursDialogProps): ReactNode {
  const t = useTranslations('specialHours')
  const form = useForm({
    resolver: formResolver(specialHoursRequest),
    defaultValues: period ?? { label: '', from: '', to: '', hours: openingHours },
  })
  const { errors, submitCount } = form.formState
  const hours = useWatch({ control: form.control, name: 'hours' })
  const save = useScheduleEdit({
    send: (body: BodyOf<'POST /admin/special-hours'>) =>
      period
        ? adminRequest('PUT /admin/special-hours/{id}', {
            params: { id: period.id },
            body: { ...body, version: period.version },
          })
        : adminRequest('POST /admin/special-hours', { body }),
    success: t('saved'),
    failure: t('saveFailed'),
    form,
    onSuccess: onClose,
  })

  return (
    <FormDialog
      open
      onClose={onClose}
      title={t(period ? 'edit' : 'add')}
      busy={save.isPending}
      onSubmit={form.handleSubmit((body) => save.mutate(body))}
    >
      <Field label={t('label')} hint={t('labelHint')} error={errors.label?.message} required>
        <Input maxLength={120} autoComplete="off" {...form.register('label')} />
      </Field>
      <div className="grid grid-cols-2 gap-3">
        {(['from', 'to'] as const).map((name) => (
          <Field key={name} label={t(name)} error={errors[name]?.message} required>
            <Input type="date" max="2199-12-31" {...form.register(name)} />
          </Field>
        ))}
      </div>
      <WeekField
        label={t('hours')}
        value={hours}
        onChange={(week) => form.setValue('hours', week)}
        submitCount={submitCount}
      />
      <p className="text-sm text-muted">{t('shiftsNote')}</p>
    </FormDialog>
  )
}
