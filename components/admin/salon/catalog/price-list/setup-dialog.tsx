import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import type { z } from 'zod'
import { CheckRow, tickOf } from '@/components/admin/kit/check-row'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { QueryState } from '@/components/admin/kit/query-state'
import { useEquipment, useTherapists } from '@/components/admin/salon/team/use-team'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Notice } from '@/components/ui/notice'
import { adminRequest } from '@/lib/api/admin-client'
import { isolate } from '@/lib/platform/i18n/format'
import { distinct } from '@/lib/platform/lists/distinct'
import { optional } from '@/lib/platform/validation/fields'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import type { CategoryRecord } from '@/lib/salon/catalog/category-schemas'
import { categoryName } from '@/lib/salon/catalog/category-text'
import { categorySetup } from '@/lib/salon/catalog/list-schemas'
import { type ListDialogProps, servicesOf } from './list-data'
import { useListEdit } from './use-list-edit'

const schema = categorySetup.extend({ cleanupMinutes: optional(categorySetup.shape.cleanupMinutes) })

interface Linked {
  id: number
  name: string
  serviceIds: number[] | null
}

/** The form holds only what the user has touched, so that lines which differ in anything else stay as they are. */
export function SetupDialog({
  category,
  list,
  onClose,
}: ListDialogProps & { category: CategoryRecord }): ReactNode {
  const t = useTranslations()
  const name = isolate(categoryName(category, useLocale()))
  const [therapists, equipment] = [useTherapists(), useEquipment()]
  const services = servicesOf(list, category.id)
  const total = services.length
  const cleanups = distinct(services.map(({ cleanupMinutes }) => cleanupMinutes))
  const form = useForm({
    resolver: formResolver(schema),
    defaultValues: {
      therapists: [],
      equipment: [],
      cleanupMinutes: cleanups.length === 1 ? String(cleanups[0]) : '',
    },
  })
  const { errors, dirtyFields, isDirty } = form.formState
  const touched = useWatch({ control: form.control })

  const save = useListEdit({
    send: ({ cleanupMinutes, ...setup }: z.output<typeof schema>) =>
      adminRequest('PUT /admin/service-groups/{id}/setup', {
        params: { id: category.id },
        body: {
          ...setup,
          cleanupMinutes: dirtyFields.cleanupMinutes ? (cleanupMinutes ?? undefined) : undefined,
        },
      }),
    form,
    onSuccess: onClose,
  })

  function box(
    label: string,
    count: number,
    choice: boolean | undefined,
    choose: (isTicked: boolean) => void,
    key?: number,
  ): ReactNode {
    const checked = choice ?? tickOf(count, total)
    return (
      <CheckRow key={key} checked={checked} onChange={choose}>
        <bdi>{label}</bdi>
        {checked === 'mixed' && (
          <span className="text-muted"> · {t('priceEditor.setup.some', { count, total })}</span>
        )}
      </CheckRow>
    )
  }

  const choiceOf = (kind: 'therapists' | 'equipment', id: number): boolean | undefined =>
    touched[kind]?.find((link) => link.id === id)?.isLinked

  function links(kind: 'therapists' | 'equipment', records: Linked[]): ReactNode {
    return (
      <fieldset>
        <legend className="eyebrow text-muted">{t(`priceEditor.setup.${kind}`)}</legend>
        <div className="grid gap-x-4 sm:grid-cols-2">
          {records.map(({ id, name, serviceIds }) => {
            const count = services.filter((service) => serviceIds?.includes(service.id) ?? true).length
            const others = form.getValues(kind)?.filter((link) => link.id !== id) ?? []
            return box(
              name,
              count,
              choiceOf(kind, id),
              (isLinked) => form.setValue(kind, [...others, { id, isLinked }], { shouldDirty: true }),
              id,
            )
          })}
        </div>
        {kind === 'equipment' && records.length === 0 && (
          <p className="mt-2 text-sm text-muted">{t('priceEditor.setup.noEquipment')}</p>
        )}
      </fieldset>
    )
  }

  return (
    <FormDialog
      focusPanel
      title={t('priceEditor.setup.title')}
      description={t('priceEditor.setup.hint', { name })}
      busy={save.isPending}
      isDirty={isDirty}
      onClose={onClose}
      onSubmit={form.handleSubmit((setup) => save.mutate(setup))}
    >
      <QueryState query={therapists} failure={t('team.loadFailed')}>
        {(all) =>
          links(
            'therapists',
            all.filter(({ isActive }) => isActive),
          )
        }
      </QueryState>
      {therapists.data
        ?.filter(({ id, serviceIds }) => !serviceIds && choiceOf('therapists', id) === false)
        .map(({ id, name }) => (
          <Notice key={id}>{t('priceEditor.setup.narrowed', { name: isolate(name) })}</Notice>
        ))}
      <QueryState query={equipment} failure={t('equipment.loadFailed')}>
        {(all) => links('equipment', all)}
      </QueryState>
      <Field label={t('catalog.fields.cleanupMinutes')} error={errors.cleanupMinutes?.message}>
        <Input
          {...form.register('cleanupMinutes')}
          inputMode="numeric"
          autoComplete="off"
          placeholder={cleanups.length > 1 ? t('priceEditor.setup.mixed') : String(cleanups[0] ?? '')}
        />
      </Field>
      {box(
        t('catalog.fields.requiresConsultation'),
        services.filter(({ requiresConsultation }) => requiresConsultation).length,
        touched.requiresConsultation,
        (isNeeded) => form.setValue('requiresConsultation', isNeeded, { shouldDirty: true }),
      )}
    </FormDialog>
  )
}
