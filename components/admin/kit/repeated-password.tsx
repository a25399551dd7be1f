import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { UseFormRegisterReturn } from 'react-hook-form'
import { Field } from '@/components/ui/field'
import { NewPasswordField } from './new-password-field'
import { PasswordInput } from './password-input'

type Name = 'password' | 'confirmation'

interface RepeatedPasswordProps {
  label: string
  hint?: string
  required?: boolean
  register(name: Name, options?: { deps: Name }): UseFormRegisterReturn
  errors: Partial<Record<Name, { message?: string }>>
}

/** A new password and the field that repeats it, for a form that is checked with `passwordConfirmed`. */
export function RepeatedPassword({
  label,
  hint,
  required,
  register,
  errors,
}: RepeatedPasswordProps): ReactNode {
  const t = useTranslations('auth')
  return (
    <>
      <NewPasswordField
        {...{ label, hint, required }}
        error={errors.password?.message}
        {...register('password', { deps: 'confirmation' })}
      />
      <Field label={t('confirmPassword')} error={errors.confirmation?.message} required={required}>
        <PasswordInput autoComplete="new-password" {...register('confirmation')} />
      </Field>
    </>
  )
}
