'use client'

import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { FormProvider } from 'react-hook-form'
import type { z } from 'zod'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { useIsUploading } from '@/components/admin/kit/use-image-upload'
import { useRecordForm } from '@/components/admin/kit/use-record-form'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { Button } from '@/components/ui/button'
import { adminRequest } from '@/lib/api/admin-client'
import { ApiError } from '@/lib/platform/http/api-error'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { CategoryRecord } from '@/lib/salon/catalog/category-schemas'
import { categoryName } from '@/lib/salon/catalog/category-text'
import { displayedFields } from '@/lib/salon/catalog/displayed-fields'
import type { ServiceRecord } from '@/lib/salon/catalog/service-schemas'
import { firstStepWith, SERVICE_STEPS, serviceFormIn, serviceFormValues } from './service-form'
import { ServiceStep } from './service-step'
import { StepFrame } from './step-frame'
import { useCatalogSave } from './use-catalog-mutations'
import type { Editing } from './use-editor'

const LAST_STEP = SERVICE_STEPS.length - 1

interface ServiceDialogProps extends Editing<ServiceRecord> {
  categories: CategoryRecord[]
  onClose(): void
}

export function ServiceDialog({ current, categories, onClose }: ServiceDialogProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { currency } = useSalonFacts()
  const [step, setStep] = useState(0)
  const stored = serviceFormValues(current, currency, locale)
  const { form, editsIn } = useRecordForm(serviceFormIn(currency), stored, { mode: 'onChange' })
  const { name, fields } = SERVICE_STEPS[step] ?? SERVICE_STEPS[0]
  const { errors, isDirty } = form.formState
  const isUploading = useIsUploading()

  function showErrors(paths: string[]): void {
    const faulty = firstStepWith(paths)
    if (faulty >= 0) setStep(faulty)
  }

  const save = useCatalogSave('services', {
    send: (body: z.output<ReturnType<typeof serviceFormIn>>) =>
      current
        ? adminRequest('PUT /admin/services/{id}', {
            params: { id: current.id },
            body: { ...editsIn(body), version: current.version },
          })
        : adminRequest('POST /admin/services', { body }),
    isNew: !current,
    form,
    onSuccess: onClose,
    onError: (error) => error instanceof ApiError && showErrors(Object.keys(error.fields)),
  })
  const submit = form.handleSubmit(
    (values) => save.mutate(values),
    (faults) => showErrors(Object.keys(faults)),
  )

  /** Going forward stops at the first step on the way that has an error. */
  async function goTo(target: number): Promise<void> {
    if (isUploading) return
    for (const [index, passed] of SERVICE_STEPS.entries()) {
      if (index < step || index >= target) continue
      if (!(await form.trigger(passed.fields, { shouldFocus: true }))) return setStep(index)
    }
    setStep(target)
  }

  function told(service: ServiceRecord): Record<string, unknown> {
    const category = categories.find(({ id }) => id === service.groupId)
    return displayedFields(service, { category: category && categoryName(category, locale) })
  }

  const back = step > 0 && (
    <Button variant="secondary" size="sm" disabled={isUploading} onClick={() => goTo(step - 1)}>
      {t('common.back')}
    </Button>
  )

  return (
    <FormProvider {...form}>
      <FormDialog
        size="lg"
        title={t(current ? 'services.edit' : 'services.add')}
        description={current && inLanguage(current.name, locale)}
        onClose={onClose}
        onSubmit={(event) => {
          event.preventDefault()
          void (step < LAST_STEP ? goTo(step + 1) : submit())
        }}
        busy={save.isPending}
        isDirty={isDirty}
        submitLabel={step < LAST_STEP ? t('services.next') : undefined}
        submitDisabled={isUploading || fields.some((field) => errors[field])}
        extraActions={back}
      >
        {current && <ChangedMeanwhile entity="service" fields={told(current)} isSaving={save.isPending} />}
        <StepFrame step={step} onChoose={goTo}>
          <ServiceStep key={name} serviceId={current?.id} name={name} categories={categories} />
        </StepFrame>
      </FormDialog>
    </FormProvider>
  )
}
