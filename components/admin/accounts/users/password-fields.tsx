import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useFormState } from 'react-hook-form'
import { RepeatedPassword } from '@/components/admin/kit/repeated-password'
import type { AccountForm } from './account-form'

export function PasswordFields({ form, isFirst }: { form: AccountForm; isFirst?: boolean }): ReactNode {
  const t = useTranslations()
  const { errors } = useFormState({ control: form.control })
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <RepeatedPassword
        label={t(isFirst ? 'auth.password' : 'users.newPassword')}
        hint={isFirst ? undefined : t('users.keepPassword')}
        required={isFirst}
        register={form.register}
        errors={errors}
      />
    </div>
  )
}
