import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useFormContext, useFormState } from 'react-hook-form'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { PhoneInput } from '@/components/ui/phone-input'

type Contact = Record<'name' | 'phone' | 'email', string>

/** The name, phone and e-mail fields of the enclosing form. `children` go beside the e-mail. */
export function ContactFields({ children }: { children?: ReactNode }): ReactNode {
  const t = useTranslations()
  const { register } = useFormContext<Contact>()
  const { errors } = useFormState<Contact>()
  return (
    <div className="grid grid-cols-2 gap-3">
      <Field label={t('common.name')} error={errors.name?.message} required className="max-sm:col-span-2">
        <Input {...register('name')} dir="auto" autoComplete="off" autoCapitalize="words" />
      </Field>
      <Field label={t('common.phone')} error={errors.phone?.message} className="max-sm:col-span-2">
        <PhoneInput {...register('phone')} autoComplete="off" />
      </Field>
      <Field
        label={t('desk.client.email')}
        error={errors.email?.message}
        className={children ? undefined : 'col-span-2'}
      >
        <Input {...register('email')} type="email" autoComplete="off" />
      </Field>
      {children}
    </div>
  )
}
