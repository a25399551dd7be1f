import { useTranslations } from 'next-intl'
import type { ComponentProps, ReactNode } from 'react'
import { Field } from '@/components/ui/field'
import { PasswordInput } from './password-input'

interface ConfirmPasswordFieldProps extends ComponentProps<typeof PasswordInput> {
  error?: string
}

/** The field that repeats a `NewPasswordField`. Spread the result of `register()` on it. */
export function ConfirmPasswordField({ error, required, ...input }: ConfirmPasswordFieldProps): ReactNode {
  const t = useTranslations('auth')
  return (
    <Field label={t('confirmPassword')} error={error} required={required}>
      <PasswordInput autoComplete="new-password" {...input} />
    </Field>
  )
}
