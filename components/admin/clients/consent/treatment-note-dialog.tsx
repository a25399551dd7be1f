import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useForm } from 'react-hook-form'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { Field } from '@/components/ui/field'
import { Textarea } from '@/components/ui/input'
import { Notice } from '@/components/ui/notice'
import { adminRequest } from '@/lib/api/admin-client'
import {
  NOTE_FIELDS,
  type TreatmentNote,
  type TreatmentNoteEdit,
  treatmentNoteEdit,
} from '@/lib/clients/consent/note-schemas'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { NoteLines } from './note-lines'

interface TreatmentNoteDialogProps {
  note: TreatmentNote
  onClose(): void
}

export function TreatmentNoteDialog({ note, onClose }: TreatmentNoteDialogProps): ReactNode {
  const t = useTranslations('consent.notes')
  const meanwhile = useTranslations('changes')('meanwhile')
  const [opened] = useState(note)
  const { area, deviceSettings, reaction } = opened
  const form = useForm({
    resolver: formResolver(treatmentNoteEdit),
    defaultValues: { area, deviceSettings, reaction },
  })
  const save = useAdminMutation({
    send(values: TreatmentNoteEdit) {
      // Only edited fields are sent, so that a second try keeps what a colleague wrote in the others.
      const changed = NOTE_FIELDS.filter((field) => values[field] !== opened[field])
      const body = {
        ...Object.fromEntries(changed.map((field) => [field, values[field]])),
        version: note.version,
      }
      return adminRequest('PUT /admin/bookings/{id}/treatment-note', { params: { id: note.bookingId }, body })
    },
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
      {save.isError && note.version !== opened.version && (
        <Notice tone="warning">
          {meanwhile}
          <NoteLines note={note} />
        </Notice>
      )}
      {NOTE_FIELDS.map((field) => (
        <Field key={field} label={t(field)} error={form.formState.errors[field]?.message}>
          <Textarea {...form.register(field)} rows={2} dir="auto" />
        </Field>
      ))}
    </FormDialog>
  )
}
