'use client'

import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { FormProvider, useForm } from 'react-hook-form'
import type { z } from 'zod'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { useIsUploading } from '@/components/admin/kit/use-image-upload'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { adminRequest } from '@/lib/api/admin-client'
import type { BodyOf } from '@/lib/platform/http/calls'
import { slugify } from '@/lib/platform/text/slug'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { type CategoryRecord, newCategory } from '@/lib/salon/catalog/category-schemas'
import { FIELD_SUFFIX } from '@/lib/salon/catalog/category-text'
import { displayedFields } from '@/lib/salon/catalog/displayed-fields'
import { editsBetween } from '@/lib/salon/catalog/edits'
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
  opened,
  current,
  onClose,
}: Editing<CategoryRecord> & { onClose(): void }): ReactNode {
  const t = useTranslations()
  const form = useForm({ resolver: formResolver(newCategory), defaultValues: formValues(opened) })
  const save = useCatalogSave('categories', {
    // Only what was edited here is sent, so that a second try keeps a colleague's other changes.
    send: (body: BodyOf<'POST /admin/service-groups'>) =>
      opened && current
        ? adminRequest('PUT /admin/service-groups/{id}', {
            params: { id: current.id },
            body: { ...editsBetween(opened, body), version: current.version },
          })
        : adminRequest('POST /admin/service-groups', { body }),
    isNew: !opened,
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
        title={t(opened ? 'categories.edit' : 'categories.add')}
        onClose={onClose}
        onSubmit={form.handleSubmit((values) => save.mutate(values))}
        busy={save.isPending}
        isDirty={isDirty}
        submitDisabled={!isDirty || isUploading}
      >
        {save.isError && opened && current && (
          <ChangedMeanwhile
            entity="category"
            before={displayedFields(opened)}
            after={displayedFields(current)}
          />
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
