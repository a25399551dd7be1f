import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { FormProvider, useForm, useWatch } from 'react-hook-form'
import { Field } from '@/components/ui/field'
import { Select } from '@/components/ui/select'
import { DayPartsField, DaysField } from '@/components/waiting/wish-fields'
import { adminRequest } from '@/lib/api/admin-client'
import { isolate } from '@/lib/i18n/format'
import { formResolver } from '@/lib/validation/form-resolver'
import { callerRequest, type WaitingRequest } from '@/lib/waiting/schemas'
import { useSalonFacts } from '../data/salon-facts'
import { useAdminMutation } from '../data/use-admin-mutation'
import { ContactFields } from '../desk/contact-fields'
import { LanguageField } from '../desk/language-field'
import { TreatmentPicker } from '../desk/treatment-picker'
import { useTreatmentChoices } from '../desk/use-treatment-choices'
import { FormDialog } from '../kit/form-dialog'
import { useActiveTherapists } from '../team/use-team'

const BLANK = { name: '', phone: '', email: '', therapistId: '', serviceIds: [], dates: [], dayParts: [] }

/** Open for as long as it is rendered. */
export function AddCallerDialog({ date, onClose }: { date: string; onClose(): void }): ReactNode {
  const t = useTranslations()
  const today = useSalonFacts().today()
  const form = useForm({
    resolver: formResolver(callerRequest),
    defaultValues: { ...BLANK, locale: useLocale() },
  })
  const { errors, isDirty } = form.formState
  const serviceIds = useWatch({ control: form.control, name: 'serviceIds' })
  const treatments = useTreatmentChoices(serviceIds.map(Number), {})
  const team = useActiveTherapists()
  const { mutate, isPending } = useAdminMutation({
    send: (body: WaitingRequest) => adminRequest('waiting-list', { method: 'POST', body }),
    success: (_, { name }) => t('waitingDesk.added', { name: isolate(name) }),
    failure: t('waitingDesk.addFailed'),
    invalidates: ['waiting-list'],
    form,
    onSuccess: onClose,
  })

  return (
    <FormProvider {...form}>
      <FormDialog
        open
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
            <TreatmentPicker {...treatments} />
            {team.length > 1 && (
              <Field label={t('desk.therapist.label')} error={errors.therapistId?.message}>
                <Select {...form.register('therapistId')}>
                  <option value="">{t('desk.therapist.anyone')}</option>
                  {team.map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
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
