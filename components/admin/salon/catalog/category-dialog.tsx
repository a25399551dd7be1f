'use client'

import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { FormProvider } from 'react-hook-form'
import type { z } from 'zod'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { useIsUploading } from '@/components/admin/kit/use-image-upload'
import { useRecordForm } from '@/components/admin/kit/use-record-form'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { adminRequest } from '@/lib/api/admin-client'
import { slugify } from '@/lib/platform/text/slug'
import { type CategoryRecord, newCategory } from '@/lib/salon/catalog/category-schemas'
import { FIELD_SUFFIX } from '@/lib/salon/catalog/category-text'
import { displayedFields } from '@/lib/salon/catalog/displayed-fields'
import { ImageField, LanguageFields, SlugField, SwitchField, TextField } from './form-fields'
import { useCatalogSave } from './use-catalog-mutations'
import type { Editing } from './use-editor'

function formValues(category: CategoryRecord | undefined): z.input<typeof newCategory> {
  return {
    slug: category?.slug ?? '',
    nameEn: category?.nameEn ?? '',
    nameAr: category?.nameAr ?? '',
    nameDe: category?.nameDe ?? '',
    nameTr: category?.nameTr ?? '',
    descriptionEn: category?.descriptionEn ?? '',
    descriptionAr: category?.descriptionAr ?? '',
    descriptionDe: category?.descriptionDe ?? '',
    descriptionTr: category?.descriptionTr ?? '',
    imageUrl: category?.imageUrl ?? '',
    displayOrder: String(category?.displayOrder ?? 0),
    isActive: category?.isActive ?? true,
  }
}

export function CategoryDialog({
  current,
  onClose,
}: Editing<CategoryRecord> & { onClose(): void }): ReactNode {
  const t = useTranslations()
  const { form, editsIn } = useRecordForm(newCategory, formValues(current))
  const save = useCatalogSave('categories', {
    send: (body: z.output<typeof newCategory>) =>
      current
        ? adminRequest('PUT /admin/service-groups/{id}', {
            params: { id: current.id },
            body: { ...editsIn(body), version: current.version },
          })
        : adminRequest('POST /admin/service-groups', { body }),
    isNew: !current,
    form,
    onSuccess: onClose,
  })
  const isUploading = useIsUploading()
  const { isDirty, isSubmitted } = form.formState

  function followWithSlug(name: string, previousName: string): void {
    if (['', slugify(previousName)].includes(form.getValues('slug')))
      form.setValue('slug', slugify(name), { shouldDirty: true, shouldValidate: isSubmitted })
  }

  return (
    <FormProvider {...form}>
      <FormDialog
        size="lg"
        title={t(current ? 'categories.edit' : 'categories.add')}
        onClose={onClose}
        onSubmit={form.handleSubmit((values) => save.mutate(values))}
        busy={save.isPending}
        isDirty={isDirty}
        submitDisabled={!isDirty || isUploading}
      >
        {current && (
          <ChangedMeanwhile entity="category" fields={displayedFields(current)} isSaving={save.isPending} />
        )}
        <LanguageFields
          label={t('catalog.fields.name')}
          nameIn={(language) => `name${FIELD_SUFFIX[language]}`}
          onEnglishChange={followWithSlug}
          required
        />
        <div className="grid gap-4 sm:grid-cols-2">
          <SlugField hint={t('categories.slugHint')} />
          <TextField
            name="displayOrder"
            label={t('catalog.fields.displayOrder')}
            hint={t('categories.orderHint')}
            input={{ inputMode: 'numeric' }}
          />
        </div>
        <SwitchField name="isActive" label={t('catalog.fields.isActive')} hint={t('categories.activeHint')} />
        <hr />
        <LanguageFields
          label={t('catalog.fields.description')}
          nameIn={(language) => `description${FIELD_SUFFIX[language]}`}
          rows={3}
        />
        <ImageField name="imageUrl" label={t('catalog.fields.imageUrl')} />
      </FormDialog>
    </FormProvider>
  )
}
