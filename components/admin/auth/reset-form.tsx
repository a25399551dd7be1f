'use client'

import { useTranslations } from 'next-intl'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { z } from 'zod'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { ApiError } from '@/lib/api/api-error'
import { request } from '@/lib/api/client'
import { HOME_PATH } from '@/lib/auth/paths'
import { newPassword, passwordConfirmed } from '@/lib/auth/schemas'
import { formResolver } from '@/lib/validation/form-resolver'
import { useAdminMutation } from '../data/use-admin-mutation'
import { NewPasswordField } from '../kit/new-password-field'
import { PasswordInput } from '../kit/password-input'
import { EntranceForm } from './entrance-form'
import { EntranceHeading } from './entrance-heading'

const resetForm = z.object({ password: newPassword, confirmation: z.string() }).check(passwordConfirmed)

export function ResetForm({ token, username }: { token: string; username: string }): ReactNode {
  const t = useTranslations()
  const router = useRouter()
  const form = useForm({ resolver: formResolver(resetForm) })
  const { errors } = form.formState
  const reset = useAdminMutation({
    send: (password: string) =>
      request('/auth/reset-password', { method: 'POST', body: { token, password } }),
    success: t('profile.passwordChanged'),
    failure: t('recovery.reset.failed'),
    form,
    onSuccess: () => router.replace(HOME_PATH),
    onError: (error) => error instanceof ApiError && error.fields.token && router.refresh(),
  })

  return (
    <>
      <EntranceHeading title={t('recovery.reset.title')} lead={t('recovery.reset.lead')} />
      <EntranceForm
        onSubmit={form.handleSubmit(({ password }) => reset.mutate(password))}
        submitLabel={t('recovery.reset.submit')}
        busy={reset.isPending || reset.isSuccess}
      >
        {/* A field rather than a text, so that a password manager knows whose password this is. */}
        <Field label={t('auth.username')}>
          <Input
            type="email"
            autoComplete="username"
            readOnly
            value={username}
            className="read-only:bg-sand"
          />
        </Field>
        <NewPasswordField
          label={t('users.newPassword')}
          error={errors.password?.message}
          required
          {...form.register('password')}
        />
        <Field label={t('auth.confirmPassword')} error={errors.confirmation?.message} required>
          <PasswordInput autoComplete="new-password" {...form.register('confirmation')} />
        </Field>
      </EntranceForm>
    </>
  )
}
