import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { FormProvider, useForm, useFormContext, useFormState } from 'react-hook-form'
import { ContactFields } from '@/components/admin/bookings/desk/contact-fields'
import { LanguageField } from '@/components/admin/bookings/desk/language-field'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { MeanwhileNotice } from '@/components/admin/reports/change-log/meanwhile-notice'
import { Field } from '@/components/ui/field'
import { Input, Textarea } from '@/components/ui/input'
import { adminRequest } from '@/lib/api/admin-client'
import { birthdayInput } from '@/lib/clients/records/birthday'
import { type Client, type NewClient, newClient } from '@/lib/clients/records/schemas'
import { formatPhone } from '@/lib/platform/text/phone'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { editsBetween } from '@/lib/salon/catalog/edits'
import { DETAIL_FIELDS, useClientFacts } from './use-client-facts'

type Further = Record<'secondPhone' | 'birthday', string>

/** A client's further details. The birthday is a text field, since a date picker insists on a year. */
function FurtherFields(): ReactNode {
  const t = useTranslations()
  const { register } = useFormContext<Further>()
  const { errors } = useFormState<Further>()
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Field label={t('columns.secondPhone')} error={errors.secondPhone?.message}>
        <Input {...register('secondPhone')} type="tel" autoComplete="off" />
      </Field>
      <Field label={t('columns.birthday')} hint={t('clients.birthdayHint')} error={errors.birthday?.message}>
        <Input {...register('birthday')} dir="ltr" autoComplete="off" className="rtl:text-end" />
      </Field>
    </div>
  )
}

/** What a colleague has saved since the form opened. Notes are shown whole, so that they can be copied. */
function SavedMeanwhile({ opened, current }: { opened: Client; current: Client }): ReactNode {
  const t = useTranslations()
  const facts = useClientFacts()(current)
  const changed = DETAIL_FIELDS.filter((field) => opened[field] !== current[field]).map(
    (field) => facts[field],
  )
  return (
    <MeanwhileNotice version={current.version}>
      {changed.length > 0 && (
        <ul className="mt-2">
          {changed.map(([label, value]) => (
            <li key={label}>
              <span className="font-semibold">{label}:</span> {value || t('changes.unset')}
            </li>
          ))}
        </ul>
      )}
    </MeanwhileNotice>
  )
}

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
