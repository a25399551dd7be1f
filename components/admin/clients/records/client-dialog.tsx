import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { FormProvider, useForm } from 'react-hook-form'
import { ContactFields } from '@/components/admin/bookings/desk/contact-fields'
import { LanguageField } from '@/components/admin/bookings/desk/language-field'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { Field } from '@/components/ui/field'
import { Textarea } from '@/components/ui/input'
import { adminRequest } from '@/lib/api/admin-client'
import { birthdayInput } from '@/lib/clients/records/birthday'
import { type Client, type NewClient, newClient } from '@/lib/clients/records/schemas'
import { formatPhone } from '@/lib/platform/text/phone'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { editsBetween } from '@/lib/salon/catalog/edits'
import { FurtherFields } from './further-fields'
import { SavedMeanwhile } from './saved-meanwhile'

interface ClientDialogProps {
  /** The client as last loaded. Without one, the dialog adds a client. */
  client?: Client
  startAtNotes?: boolean
  onClose(): void
  onSaved?(client: Client): void
}

export function ClientDialog({ client, startAtNotes, onClose, onSaved }: ClientDialogProps): ReactNode {
  const t = useTranslations('clients')
  const locale = useLocale()
  const [opened] = useState(client)
  const untouched = {
    name: opened?.name ?? '',
    phone: opened?.phone ? formatPhone(opened.phone) : null,
    email: opened?.email ?? null,
    secondPhone: opened?.secondPhone ? formatPhone(opened.secondPhone) : null,
    birthday: opened?.birthday ? birthdayInput(opened.birthday) : null,
    locale: opened?.locale ?? locale,
    notes: opened?.notes ?? '',
  }
  const form = useForm({ resolver: formResolver(newClient), defaultValues: untouched })

  const save = useAdminMutation({
    // Only edited fields are sent, so that a second try keeps what a colleague wrote in the others.
    send: (values: NewClient) =>
      client
        ? adminRequest('PUT /admin/clients/{id}', {
            params: { id: client.id },
            body: {
              ...editsBetween({ ...untouched, birthday: opened?.birthday }, values),
              version: client.version,
            },
          })
        : adminRequest('POST /admin/clients', { body: values }),
    success: t(client ? 'saved' : 'added'),
    failure: t('saveFailed'),
    form,
    onSuccess(saved) {
      onClose()
      onSaved?.(saved)
    },
  })

  return (
    <FormProvider {...form}>
      <FormDialog
        open
        onClose={onClose}
        title={t(client ? 'edit' : 'add')}
        description={client?.nextVisit && t('editHint')}
        onSubmit={form.handleSubmit((values) => save.mutate(values))}
        busy={save.isPending}
      >
        {opened && client && !save.isPending && <SavedMeanwhile opened={opened} current={client} />}
        <ContactFields />
        <FurtherFields />
        <LanguageField />
        <Field label={t('notes')} hint={t('notesHint')} error={form.formState.errors.notes?.message}>
          <Textarea {...form.register('notes')} dir="auto" autoFocus={startAtNotes} />
        </Field>
      </FormDialog>
    </FormProvider>
  )
}
