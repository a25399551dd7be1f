import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { FormProvider, useController, useForm } from 'react-hook-form'
import { ContactFields } from '@/components/admin/bookings/desk/contact-fields'
import { LanguageField } from '@/components/admin/bookings/desk/language-field'
import { newLines, serviceIdsOf, toggled } from '@/components/admin/bookings/desk/lines/edited-lines'
import { ServiceChooser } from '@/components/admin/bookings/desk/service-chooser'
import { useServiceChoices } from '@/components/admin/bookings/desk/use-service-choices'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { useActiveTherapists } from '@/components/admin/salon/team/use-team'
import { DayPartsField, DaysField } from '@/components/shared/wish-fields'
import { Field } from '@/components/ui/field'
import { NamedOptions, Select } from '@/components/ui/select'
import { adminRequest } from '@/lib/api/admin-client'
import { callerRequest, type WaitingRequest } from '@/lib/bookings/waiting-list/schemas'
import { isolate } from '@/lib/platform/i18n/format'
import { formResolver } from '@/lib/platform/validation/form-resolver'

const BLANK = { name: '', phone: '', email: '', therapistId: '', serviceIds: [], dates: [], dayParts: [] }

function ServicesField(): ReactNode {
  const all = useServiceChoices()
  // A waiting guest books an offered time herself, which she cannot do with a service that is for staff to book.
  const choices = { ...all, services: all.services.filter(({ isBookableOnline }) => isBookableOnline) }
  const { field, fieldState } = useController<{ serviceIds: number[] }, 'serviceIds'>({ name: 'serviceIds' })
  const { value, onChange, ref } = field
  return (
    <ServiceChooser
      ref={ref}
      choices={choices}
      chosenIds={value}
      onTap={(serviceId) => onChange(serviceIdsOf(toggled(choices, newLines(value), serviceId)))}
      error={fieldState.error?.message}
    />
  )
}

export function AddCallerDialog({ date, onClose }: { date: string; onClose(): void }): ReactNode {
  const t = useTranslations()
  const today = useSalonFacts().today()
  const form = useForm({
    resolver: formResolver(callerRequest),
    defaultValues: { ...BLANK, locale: useLocale() },
  })
  const { errors, isDirty } = form.formState
  const team = useActiveTherapists()
  const { mutate, isPending } = useAdminMutation({
    send: (body: WaitingRequest) => adminRequest('POST /admin/waiting-list', { body }),
    success: (_, { name }) => t('waitingDesk.added', { name: isolate(name) }),
    failure: t('waitingDesk.addFailed'),
    form,
    onSuccess: onClose,
  })

  return (
    <FormProvider {...form}>
      <FormDialog
        size="lg"
        title={t('waitingDesk.add')}
        onClose={onClose}
        onSubmit={form.handleSubmit((values) => mutate(values))}
        busy={isPending}
        isDirty={isDirty}
      >
        <ContactFields>
          <LanguageField />
        </ContactFields>
        <div className="grid grid-cols-1 items-start gap-x-7 gap-y-4 md:grid-cols-2">
          <div className="flex flex-col gap-4">
            <ServicesField />
            {team.length > 1 && (
              <Field label={t('desk.therapist.label')} error={errors.therapistId?.message}>
                <Select {...form.register('therapistId')}>
                  <option value="">{t('desk.therapist.anyone')}</option>
                  <NamedOptions of={team} />
                </Select>
              </Field>
            )}
          </div>
          <div className="flex flex-col gap-4">
            <DaysField today={today} lastDate="2199-12-31" firstShown={date} />
            <DayPartsField />
          </div>
        </div>
      </FormDialog>
    </FormProvider>
  )
}
