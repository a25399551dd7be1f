'use client'

import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode, SyntheticEvent } from 'react'
import { FormProvider, useController, useForm, useWatch } from 'react-hook-form'
import { IntervalWarning } from '@/components/admin/bookings/courses/interval-warning'
import { JoinedCourses } from '@/components/admin/bookings/courses/joined-courses'
import { useShortIntervals } from '@/components/admin/bookings/courses/use-courses'
import { FlexibleField } from '@/components/admin/bookings/room/flexible'
import { useSlotRoom } from '@/components/admin/bookings/room/use-slot-room'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { useTherapists } from '@/components/admin/salon/team/use-team'
import { Field } from '@/components/ui/field'
import { Textarea } from '@/components/ui/input'
import { Switch } from '@/components/ui/switch'
import { adminRequest } from '@/lib/api/admin-client'
import { DESK_SOURCES } from '@/lib/bookings/core/constants'
import { formatPercent } from '@/lib/platform/i18n/format'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { Chip, ChipGroup } from './chip'
import { ClientField } from './client-field'
import { newLines, serviceIdsOf } from './lines/edited-lines'
import { LinesField } from './lines/lines-field'
import { useEditedVisit } from './lines/use-edited-visit'
import { newBookingForm, type NewBookingValues, startNewClient } from './new-booking-form'
import { SlotFields } from './slot-fields'
import { useBookingCreation } from './use-booking-creation'
import { discountOn, useClient } from './use-client'
import { useSlot } from './use-slot'
import { VisitSummary } from './visit-summary'

function SourceField(): ReactNode {
  const t = useTranslations('desk')
  const { field } = useController<NewBookingValues, 'source'>({ name: 'source', rules: { deps: 'phone' } })
  return (
    <ChipGroup label={t('source')}>
      <div className="flex gap-1.5">
        {DESK_SOURCES.map((source) => (
          <Chip
            key={source}
            aria-pressed={source === field.value}
            onClick={() => field.onChange(source)}
            className="grow"
          >
            {t(`sources.${source}`)}
          </Chip>
        ))}
      </div>
    </ChipGroup>
  )
}

export interface BookingSeed {
  date?: string
  time?: string
  therapistId?: number
  hasChosenTherapist?: boolean
  clientId?: number | null
  /** The details to fill in for a guest who may have no client record yet. */
  contact?: Pick<NewBookingValues, 'name' | 'phone' | 'email' | 'locale'>
  serviceIds?: number[]
}

export function NewBookingDialog({ initial, onClose }: { initial: BookingSeed; onClose(): void }): ReactNode {
  const t = useTranslations('desk')
  const locale = useLocale()
  const { today, currency } = useSalonFacts()
  const defaultValues: NewBookingValues = {
    search: '',
    clientId: initial.clientId ?? null,
    isNewClient: !!initial.contact,
    name: '',
    phone: '',
    email: '',
    locale,
    ...initial.contact,
    treatments: newLines(initial.serviceIds ?? []),
    date: initial.date ?? today(),
    time: initial.time ?? '',
    therapistId: String(initial.therapistId ?? ''),
    hasChosenTherapist: initial.hasChosenTherapist ?? false,
    source: 'phone',
    note: '',
    hasDiscount: true,
    isFlexible: false,
  }
  const form = useForm({ resolver: formResolver(newBookingForm(currency)), defaultValues })
  const values = useWatch({ control: form.control, compute: (all: NewBookingValues) => all })
  const client = useClient(values.clientId).data
  const therapist = useTherapists().data?.find(({ id }) => id === initial.therapistId)
  const visit = useEditedVisit(values.treatments, {
    clientId: values.clientId,
    givenIds: initial.serviceIds,
    lastServiceIds: client?.lastServiceIds,
    performedIds: therapist?.serviceIds,
  })
  const chosenIds = serviceIdsOf(visit.arranged)
  const slot = useSlot(values, {
    serviceIds: chosenIds.join(),
    durations: visit.arranged.map(({ agreedDuration }) => agreedDuration).join(),
    therapistIds: visit.arranged.map(({ edited }) => edited.therapistId).join(),
    clientId: values.clientId ?? undefined,
  })
  const short = useShortIntervals(values.clientId, { date: slot.date, serviceIds: chosenIds })
  const memberPercent = discountOn(client, values.date)
  const room = useSlotRoom({
    form,
    slot,
    name: client?.name ?? values.name,
    prepare,
    send: (request, accepted) => adminRequest('POST /admin/room', { body: { ...request, ...accepted } }),
    onDone: onClose,
  })
  const { create, isPending } = useBookingCreation(form, onClose, room.open)

  function prepare(): void {
    if (!values.clientId && !values.isNewClient && values.search.trim()) startNewClient(form)
    form.setValue('treatments', visit.lines)
  }

  function submit(event: SyntheticEvent): void {
    prepare()
    void form.handleSubmit(create)(event)
  }

  const what = <LinesField key="what" visit={visit} />
  const when = (
    <div key="when" className="flex flex-col gap-4">
      <SlotFields slot={slot} />
    </div>
  )

  return (
    <FormProvider {...form}>
      <FormDialog
        size="lg"
        title={t('new')}
        onClose={onClose}
        onSubmit={submit}
        busy={isPending}
        summary={
          <>
            {room.button}
            <IntervalWarning short={short} className="mb-1.5 w-full" />
            <VisitSummary
              slot={slot}
              lines={visit.arranged}
              discountPercent={values.hasDiscount ? memberPercent : 0}
            />
          </>
        }
      >
        <ClientField />
        <JoinedCourses courses={visit.courses} />
        <div className="grid grid-cols-1 items-start gap-x-7 gap-y-4 md:grid-cols-2">
          {/* The time comes first if the services are already given. */}
          {initial.serviceIds ? [when, what] : [what, when]}
          <div className="flex flex-col gap-1">
            <SourceField />
            <FlexibleField />
            {memberPercent > 0 && (
              <Switch
                label={t('discount.label', { percent: formatPercent(memberPercent, locale) })}
                checked={values.hasDiscount}
                onChange={(isOn) => form.setValue('hasDiscount', isOn)}
              />
            )}
          </div>
          <Field label={t('note')} error={form.formState.errors.note?.message}>
            <Textarea {...form.register('note')} rows={2} dir="auto" />
          </Field>
        </div>
      </FormDialog>
      {room.dialog}
    </FormProvider>
  )
}
