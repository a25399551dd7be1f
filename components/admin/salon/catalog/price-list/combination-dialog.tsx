import { Trash2 } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { FormProvider, useController, useWatch } from 'react-hook-form'
import { z } from 'zod'
import { OfferFields } from '@/components/admin/bookings/courses/offer-fields'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { useRecordForm } from '@/components/admin/kit/use-record-form'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { groupServices, serviceNames } from '@/components/admin/salon/team/service-groups'
import { ServicePicker } from '@/components/admin/salon/team/service-picker'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Field } from '@/components/ui/field'
import { Notice } from '@/components/ui/notice'
import { Select } from '@/components/ui/select'
import { adminRequest } from '@/lib/api/admin-client'
import { isolate } from '@/lib/platform/i18n/format'
import { priceIn } from '@/lib/platform/money/schemas'
import { optional } from '@/lib/platform/validation/fields'
import { type CombinationRecord, newCombination } from '@/lib/salon/catalog/combination-schemas'
import { offerFormIn, offerText } from '@/lib/salon/catalog/course-offer'
import { displayedFields } from '@/lib/salon/catalog/displayed-fields'
import { ownTexts } from '@/lib/salon/catalog/own-texts'
import { amountText } from '@/lib/salon/catalog/typed-price'
import { MAX_LINES } from '@/lib/scheduling/lengths'
import { SwitchField, TextField } from '../form-fields'
import { focusNext } from './focus-next'
import { nameIn } from './line-form'
import { combinableIn, type ListDialogProps } from './list-data'
import { NameField, OtherNames } from './name-fields'
import { useCombinationCheck } from './use-combination-check'
import { useListEdit } from './use-list-edit'

interface DeleteProps {
  combination: CombinationRecord
  onDeleted(): void
}

function DeleteButton({ combination, onDeleted }: DeleteProps): ReactNode {
  const t = useTranslations()
  const name = isolate(combination.name[useLocale()])
  const [isAsking, setAsking] = useState(false)
  const deletion = useListEdit({
    send: () =>
      adminRequest('DELETE /admin/combinations/{id}', { params: { id: combination.id } }).then(() => ({})),
    success: t('priceEditor.combination.deleted'),
    failure: t('priceEditor.combination.deleteFailed'),
    onSuccess: onDeleted,
  })
  return (
    <>
      <Button variant="ghost" size="icon" aria-label={t('services.delete')} onClick={() => setAsking(true)}>
        <Trash2 aria-hidden />
      </Button>
      <ConfirmDialog
        open={isAsking}
        title={t('priceEditor.combination.deleteTitle')}
        description={t('priceEditor.combination.confirmDelete', { name })}
        confirmLabel={t('services.delete')}
        busy={deletion.isPending}
        onClose={() => setAsking(false)}
        onConfirm={() => deletion.mutate()}
      />
    </>
  )
}

export function CombinationDialog({
  current,
  list,
  onClose,
}: ListDialogProps & { current?: CombinationRecord }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { currency } = useSalonFacts()
  const { shape } = newCombination
  const schema = z.object({
    name: nameIn(locale),
    serviceIds: shape.serviceIds,
    pick: optional(shape.pick),
    price: priceIn(currency),
    duration: optional(shape.duration),
    course: offerFormIn(currency),
    isActive: z.boolean(),
  })
  const { form, editsIn } = useRecordForm(schema, {
    name: ownTexts(current?.name, current?.missingLanguages),
    serviceIds: current?.serviceIds ?? [],
    pick: String(current?.pick ?? ''),
    price: current ? amountText(current.price, currency, locale) : '',
    duration: String(current?.duration ?? ''),
    course: offerText(current?.course, currency, locale),
    isActive: current?.isActive ?? true,
  })
  const { control } = form
  const { field: services, fieldState: servicesState } = useController({ control, name: 'serviceIds' })
  const { field: pick, fieldState: pickState } = useController({ control, name: 'pick' })
  const serviceIds = services.value.map(Number)
  const price = priceIn(currency).safeParse(useWatch({ control, name: 'price' })).data
  const { members, hasLost, saving, warning } = useCombinationCheck(list)({
    serviceIds,
    pick: Number(pick.value) || null,
    price,
  })
  const groups = groupServices(list.categories, combinableIn(list), locale)
  const counts = Array.from({ length: MAX_LINES - 1 }, (_, index) => index + 2).filter(
    (count) => count < serviceIds.length || count === Number(pick.value),
  )

  const save = useListEdit({
    send: (body: z.output<typeof schema>) =>
      current
        ? adminRequest('PUT /admin/combinations/{id}', {
            params: { id: current.id },
            body: { ...editsIn(body), version: current.version },
          })
        : adminRequest('POST /admin/combinations', { body }),
    form,
    onSuccess: onClose,
  })

  const summary = (
    <p role="status" className="w-full text-sm empty:hidden">
      {members.length > 0 && (
        <span className="line-clamp-2 text-xs text-muted">
          {members.map(({ name }) => isolate(name[locale])).join(' · ')}
        </span>
      )}
      {!hasLost && (saving ?? warning) && (
        <span className={`font-semibold ${saving ? 'text-success' : 'text-warning'}`}>
          {saving ?? warning}
        </span>
      )}
    </p>
  )

  return (
    <FormProvider {...form}>
      <FormDialog
        focusPanel={current !== undefined}
        title={t(current ? 'priceEditor.combination.edit' : 'priceEditor.combination.add')}
        busy={save.isPending}
        isDirty={form.formState.isDirty}
        summary={summary}
        onClose={onClose}
        onSubmit={form.handleSubmit((body) => save.mutate(body))}
      >
        {current && (
          <ChangedMeanwhile
            entity="combination"
            fields={displayedFields(current, {
              treatments: serviceNames(groups, current.serviceIds).join(', '),
            })}
            isSaving={save.isPending}
          />
        )}
        {hasLost && (
          <Notice tone="warning" className="flex flex-wrap items-center justify-between gap-2">
            {warning}
            <Button
              variant="secondary"
              size="sm"
              onClick={() => services.onChange(members.map(({ id }) => id))}
            >
              {t('priceEditor.combination.dropLost')}
            </Button>
          </Notice>
        )}
        <NameField standIn={current?.name[locale]} />
        <div className="grid grid-cols-2 gap-3">
          <TextField
            name="price"
            label={`${t('common.price')} (${currency})`}
            input={{ inputMode: 'decimal', onKeyDown: focusNext }}
          />
          <TextField
            name="duration"
            label={t('priceEditor.add.minutes')}
            input={{
              inputMode: 'numeric',
              placeholder: t('priceEditor.combination.sum'),
              onKeyDown: focusNext,
            }}
          />
        </div>
        <h3 className="-mb-2 text-sm font-semibold">{t('services.title')}</h3>
        <ServicePicker
          label={t('services.title')}
          groups={groups}
          value={serviceIds}
          onChange={services.onChange}
          error={servicesState.error?.message}
        />
        <Field label={t('priceEditor.combination.appliesTo')} error={pickState.error?.message}>
          <Select {...pick} value={String(pick.value ?? '')}>
            <option value="">{t('priceEditor.combination.all')}</option>
            {counts.map((count) => (
              <option key={count} value={count}>
                {t('priceEditor.combination.any', { count, total: serviceIds.length })}
              </option>
            ))}
          </Select>
        </Field>
        <div className="flex flex-col gap-2">
          <OtherNames />
          <OfferFields />
        </div>
        {current && (
          <div className="flex items-center justify-between">
            <SwitchField name="isActive" label={t('catalog.fields.isActive')} />
            <DeleteButton combination={current} onDeleted={onClose} />
          </div>
        )}
      </FormDialog>
    </FormProvider>
  )
}
