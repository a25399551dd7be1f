import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useController, useFormContext } from 'react-hook-form'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { TextField } from '@/components/admin/salon/catalog/form-fields'
import type { ServiceFormValues } from '@/components/admin/salon/catalog/service-form'
import { Switch } from '@/components/ui/switch'

const WHOLE = { input: { inputMode: 'numeric' }, required: true } as const

/** The fields of the service form that offer the service as a course. */
export function OfferFields(): ReactNode {
  const t = useTranslations('courseOffer.form')
  const label = useTranslations('changes.fields.course')
  const { currency } = useSalonFacts()
  const { clearErrors } = useFormContext<ServiceFormValues>()
  const { field } = useController<ServiceFormValues, 'course.isOffered'>({ name: 'course.isOffered' })

  function toggle(isOffered: boolean): void {
    field.onChange(isOffered)
    clearErrors('course')
  }

  return (
    <div className="rounded-control border px-4 py-1">
      <Switch label={t('isOffered')} checked={field.value} onChange={toggle} />
      {field.value && (
        <div className="grid gap-4 pt-1 pb-3 sm:grid-cols-2">
          <TextField name="course.visits" label={label('visits')} {...WHOLE} />
          <TextField
            name="course.price"
            label={`${label('price')} (${currency})`}
            input={{ inputMode: 'decimal' }}
            required
          />
          <TextField
            name="course.minDays"
            label={label('minDays')}
            deps={['course.recommendedDays']}
            {...WHOLE}
          />
          <TextField name="course.recommendedDays" label={label('recommendedDays')} {...WHOLE} />
          <p className="text-sm text-muted sm:col-span-2">{t('hint')}</p>
        </div>
      )}
    </div>
  )
}
