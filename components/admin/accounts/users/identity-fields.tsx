import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useFormState } from 'react-hook-form'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import type { AccountForm } from './account-form'

/** The browser may suggest its owner's details only for her own account. */
export function IdentityFields({ form, isOwn }: { form: AccountForm; isOwn: boolean }): ReactNode {
  const t = useTranslations()
  const { errors } = useFormState({ control: form.control })
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Field
        label={t('auth.username')}
        hint={t('users.usernameHint')}
        error={errors.username?.message}
        required
        className="sm:col-span-2"
      >
        <Input type="email" autoComplete={isOwn ? 'username' : 'off'} {...form.register('username')} />
      </Field>
      <Field label={t('auth.firstName')} error={errors.firstName?.message}>
        <Input autoComplete={isOwn ? 'given-name' : 'off'} {...form.register('firstName')} />
      </Field>
      <Field label={t('common.email')} error={errors.email?.message}>
        <Input type="email" autoComplete={isOwn ? 'email' : 'off'} {...form.register('email')} />
      </Field>
    </div>
  )
}
