import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useController, useWatch } from 'react-hook-form'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { PasswordInput } from '@/components/admin/kit/password-input'
import { Field } from '@/components/ui/field'
import { normalizeEmail } from '@/lib/platform/validation/fields'
import type { AccountForm } from './account-form'

/** Asks a user who edits her own account for her password, when the server will require it or has done so. */
export function CurrentPasswordField({ form }: { form: AccountForm }): ReactNode {
  const t = useTranslations('users')
  const now = useSalonFacts().now()
  const profile = useAdminQuery('GET /admin/profile').data
  const { field, fieldState } = useController({ control: form.control, name: 'currentPassword' })
  const [password, username] = useWatch({ control: form.control, name: ['password', 'username'] })

  const isGuarded = profile && (password || normalizeEmail(username) !== profile.username)
  const isNeeded = isGuarded && now > new Date(profile.trustedUntil)
  if (!isNeeded && !fieldState.error && !field.value) return null
  return (
    <Field
      label={t('currentPassword')}
      hint={t('currentPasswordHint')}
      error={fieldState.error?.message}
      required
    >
      <PasswordInput autoComplete="current-password" {...field} />
    </Field>
  )
}
