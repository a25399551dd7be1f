import { Copy, Trash2 } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { FormProvider } from 'react-hook-form'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { useRecordForm } from '@/components/admin/kit/use-record-form'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { Button } from '@/components/ui/button'
import { adminRequest } from '@/lib/api/admin-client'
import { categoryName } from '@/lib/salon/catalog/category-text'
import { displayedFields } from '@/lib/salon/catalog/displayed-fields'
import type { ServiceRecord } from '@/lib/salon/catalog/service-schemas'
import { DeleteServiceDialog } from '../delete-service-dialog'
import { SwitchField } from '../form-fields'
import { FurtherFields, PriceFields } from './line-fields'
import { headingFor, type Line, lineFormIn, lineFormValues, onlyIn } from './line-form'
import { type ListDialogProps, servicesOf } from './list-data'
import { NameField, OtherNames } from './name-fields'
import { useListEdit } from './use-list-edit'

/** All fields of a row. "Duplicate" turns the form into that of a new line, which follows the row once it is saved. */
export function LineDialog({
  service,
  list,
  onClose,
}: ListDialogProps & { service: ServiceRecord }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { currency } = useSalonFacts()
  const [isCopy, setCopy] = useState(false)
  const [isDeleting, setDeleting] = useState(false)
  const { form, editsIn } = useRecordForm(
    lineFormIn(currency, locale),
    lineFormValues(service, currency, locale),
  )

  const save = useListEdit({
    send(line: Line) {
      const heading = headingFor(line.heading, locale, servicesOf(list, line.groupId))
      if (isCopy) {
        const addOnTo = line.addOnTo.filter((id) => list.services.some((each) => each.id === id))
        const body = { ...line, heading, addOnTo, isLine: true, copyOf: service.id, takesAddOns: true }
        return adminRequest('POST /admin/services', { body })
      }
      const edits = editsIn(line)
      const body = {
        ...edits,
        heading: 'heading' in edits ? heading : undefined,
        processing: 'processing' in edits ? line.processing : undefined,
        version: service.version,
      }
      return adminRequest('PUT /admin/services/{id}', { params: { id: service.id }, body })
    },
    form,
    onSuccess: onClose,
  })

  function duplicate(): void {
    setCopy(true)
    // The other languages are left out, since they name the original.
    form.setValue('name', onlyIn(locale, form.getValues('name')[locale] || service.name[locale]), {
      shouldDirty: true,
    })
    form.setFocus(`name.${locale}`, { shouldSelect: true })
  }

  const shown = displayedFields(service, {
    category: categoryName(list.categories.find(({ id }) => id === service.groupId) ?? {}, locale),
    addOnTo: list.services
      .flatMap(({ id, name }) => (service.addOnTo.includes(id) ? name[locale] : []))
      .join(', '),
  })

  return (
    <FormProvider {...form}>
      <FormDialog
        focusPanel
        title={t(isCopy ? 'priceEditor.line.copyTitle' : 'priceEditor.line.title')}
        description={!service.isLine && !isCopy && t('priceEditor.line.pageHint')}
        busy={save.isPending}
        isDirty={form.formState.isDirty}
        onClose={onClose}
        onSubmit={form.handleSubmit((line) => save.mutate(line))}
      >
        {!isCopy && <ChangedMeanwhile entity="service" fields={shown} isSaving={save.isPending} />}
        <NameField standIn={service.name[locale]} />
        <PriceFields />
        <div className="flex flex-wrap items-center">
          <SwitchField name="isActive" label={t('catalog.fields.isActive')} />
          {!isCopy && (
            <>
              <Button variant="ghost" size="sm" onClick={duplicate} className="ms-auto">
                <Copy aria-hidden />
                {t('priceEditor.line.duplicate')}
              </Button>
              <Button
                variant="ghost"
                size="icon"
                aria-label={t('services.delete')}
                onClick={() => setDeleting(true)}
              >
                <Trash2 aria-hidden />
              </Button>
            </>
          )}
        </div>
        <div className="flex flex-col gap-2">
          <OtherNames />
          <FurtherFields list={list} ownId={isCopy ? undefined : service.id} />
        </div>
      </FormDialog>
      {isDeleting && (
        <DeleteServiceDialog service={service} onDeleted={onClose} onClose={() => setDeleting(false)} />
      )}
    </FormProvider>
  )
}
