import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useFormContext, useFormState } from 'react-hook-form'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'

type Further = Record<'secondPhone' | 'birthday', string>

/** A client's further details. The birthday is a text field, since a date picker insists on a year. */
export function FurtherFields(): ReactNode {
  const t = useTranslations()
  const { register } = useFormContext<Further>()
  const { errors } = useFormState<Further>()
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Field label={t('columns.secondPhone')} error={errors.secondPhone?.message}>
        <Input {...register('secondPhone')} type="tel" autoComplete="off" />
      </Field>
      <Field label={t('columns.birthday')} hint={t('clients.birthdayHint')} error={errors.birthday?.message}>
        <Input {...register('birthday')} dir="ltr" autoComplete="off" className="rtl:text-end" />
      </Field>
    </div>
  )
}
