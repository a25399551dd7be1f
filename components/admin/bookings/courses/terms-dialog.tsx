import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { FormProvider } from 'react-hook-form'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { useRecordForm } from '@/components/admin/kit/use-record-form'
import { adminRequest } from '@/lib/api/admin-client'
import type { Course } from '@/lib/bookings/courses/schemas'
import type { Terms } from '@/lib/bookings/courses/terms'
import { isolate } from '@/lib/platform/i18n/format'
import { TermsFields, termsForm, termsValues } from './terms-fields'

/** Corrects what was agreed about a course. */
export function TermsDialog({ course, onClose }: { course: Course; onClose(): void }): ReactNode {
  const t = useTranslations('courses')
  const { id, version } = course
  const { form, editsIn } = useRecordForm(termsForm(useSalonFacts().currency), termsValues(course))
  const { mutate, isPending } = useAdminMutation({
    send: (terms: Terms) =>
      adminRequest('PUT /admin/courses/{id}', { params: { id }, body: { ...editsIn(terms), version } }),
    success: t('terms.done'),
    failure: t('changeFailed'),
    form,
    onSuccess: onClose,
  })
  return (
    <FormProvider {...form}>
      <FormDialog
        size="sm"
        title={t('terms.change')}
        description={`${isolate(course.name)} · ${course.serviceName}`}
        busy={isPending}
        onClose={onClose}
        onSubmit={form.handleSubmit((terms) => mutate(terms))}
      >
        <TermsFields />
        {course.visits.length > 0 && <p className="text-sm text-muted">{t('terms.appliesToAll')}</p>}
      </FormDialog>
    </FormProvider>
  )
}
