import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useFormState } from 'react-hook-form'
import { ConfirmPasswordField } from '@/components/admin/kit/confirm-password-field'
import { NewPasswordField } from '@/components/admin/kit/new-password-field'
import type { AccountForm } from './account-form'

export function PasswordFields({ form, isFirst }: { form: AccountForm; isFirst?: boolean }): ReactNode {
  const t = useTranslations()
  const { errors } = useFormState({ control: form.control })
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <NewPasswordField
        label={t(isFirst ? 'auth.password' : 'users.newPassword')}
        hint={isFirst ? undefined : t('users.keepPassword')}
        error={errors.password?.message}
        required={isFirst}
        {...form.register('password', { deps: 'confirmation' })}
      />
      <ConfirmPasswordField
        error={errors.confirmation?.message}
        required={isFirst}
        {...form.register('confirmation')}
      />
    </div>
  )
}
