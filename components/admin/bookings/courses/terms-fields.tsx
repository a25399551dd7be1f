import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useFormContext, useFormState } from 'react-hook-form'
import { z } from 'zod'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Select } from '@/components/ui/select'
import { type Billing, BILLINGS } from '@/lib/bookings/courses/places'
import { type Terms, termsIn } from '@/lib/bookings/courses/terms'

type Typed = Exclude<keyof Terms, 'billing'>
export type TermsValues = Record<Typed, string> & { billing: Billing }

export function termsForm(currency: string): z.ZodType<Terms, TermsValues> {
  return z
    .custom<TermsValues>()
    .transform((values): z.input<ReturnType<typeof termsIn>> => ({
      ...values,
      usedVisits: values.usedVisits || 0,
    }))
    .pipe(termsIn(currency))
}

export function termsValues(terms: Partial<Terms> & Pick<Terms, 'billing'>): TermsValues {
  const text = (name: Typed): string => String(terms[name] ?? '')
  return {
    visitCount: text('visitCount'),
    price: text('price'),
    usedVisits: text('usedVisits'),
    billing: terms.billing,
    minDays: text('minDays'),
    recommendedDays: text('recommendedDays'),
  }
}

/** The fields of a course's terms, inside a form of `termsForm`. */
export function TermsFields(): ReactNode {
  const t = useTranslations('courses')
  const label = useTranslations('changes.fields.course')
  const { currency } = useSalonFacts()
  const { register } = useFormContext<TermsValues>()
  const { errors } = useFormState<TermsValues>()
  const field = (name: Typed, text: string): ReactNode => (
    <Field
      label={text}
      error={errors[name]?.message}
      className="row-span-3 grid! grid-rows-subgrid *:first:self-end"
    >
      <Input {...register(name)} inputMode={name === 'price' ? 'decimal' : 'numeric'} autoComplete="off" />
    </Field>
  )
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-1.5">
      {field('visitCount', label('visits'))}
      {field('price', `${label('price')} (${currency})`)}
      <Field label={label('billing')} className="col-span-2 mb-1.5">
        <Select {...register('billing')}>
          {BILLINGS.map((billing) => (
            <option key={billing} value={billing}>
              {t(`billings.${billing}`)}
            </option>
          ))}
        </Select>
      </Field>
      <Field
        label={label('usedVisits')}
        hint={t('terms.usedHint')}
        error={errors.usedVisits?.message}
        className="col-span-2 mb-1.5"
      >
        <Input {...register('usedVisits')} inputMode="numeric" autoComplete="off" />
      </Field>
      {field('minDays', label('minDays'))}
      {field('recommendedDays', label('recommendedDays'))}
    </div>
  )
}
