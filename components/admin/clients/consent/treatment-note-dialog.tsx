import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { useRecordForm } from '@/components/admin/kit/use-record-form'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { Field } from '@/components/ui/field'
import { Textarea } from '@/components/ui/input'
import { adminRequest } from '@/lib/api/admin-client'
import {
  NOTE_FIELDS,
  type TreatmentNote,
  type TreatmentNoteEdit,
  treatmentNoteEdit,
} from '@/lib/clients/consent/note-schemas'

interface TreatmentNoteDialogProps {
  note: TreatmentNote
  onClose(): void
}

export function TreatmentNoteDialog({ note, onClose }: TreatmentNoteDialogProps): ReactNode {
  const t = useTranslations('consent.notes')
  const { area, deviceSettings, reaction, bookingId, version } = note
  const stored = { area, deviceSettings, reaction }
  const { form, editsIn } = useRecordForm(treatmentNoteEdit, stored, { notes: NOTE_FIELDS })
  const save = useAdminMutation({
    send: (values: TreatmentNoteEdit) =>
      adminRequest('PUT /admin/bookings/{id}/treatment-note', {
        params: { id: bookingId },
        body: { ...editsIn(values), version },
      }),
    success: t('saved'),
    failure: t('saveFailed'),
    form,
    onSuccess: onClose,
  })

  return (
    <FormDialog
      size="sm"
      onClose={onClose}
      title={t('one')}
      description={t('hint')}
      busy={save.isPending}
      onSubmit={form.handleSubmit((values) => save.mutate(values))}
    >
      <ChangedMeanwhile entity="booking" fields={stored} isSaving={save.isPending} />
      {NOTE_FIELDS.map((field) => (
        <Field key={field} label={t(field)} error={form.formState.errors[field]?.message}>
          <Textarea {...form.register(field)} rows={2} dir="auto" />
        </Field>
      ))}
    </FormDialog>
  )
}
