'use client'

import { useTranslations } from 'next-intl'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { useForm } from 'react-hook-form'
import { z } from 'zod'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { RepeatedPassword } from '@/components/admin/kit/repeated-password'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { HOME_PATH } from '@/lib/accounts/sign-in/paths'
import { newPassword, passwordConfirmed, signInCode } from '@/lib/accounts/sign-in/schemas'
import { ApiError, hasErrorCode } from '@/lib/platform/http/api-error'
import { request } from '@/lib/platform/http/client'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { CodeField } from './code-field'
import { EntranceForm } from './entrance-form'
import { EntranceHeading } from './entrance-heading'

const resetForm = z
  .object({ password: newPassword, confirmation: z.string(), code: signInCode })
  .check(passwordConfirmed)

export function ResetForm({ token, username }: { token: string; username: string }): ReactNode {
  const t = useTranslations()
  const router = useRouter()
  const form = useForm({ resolver: formResolver(resetForm) })
  const { errors } = form.formState
  const [needsCode, setNeedsCode] = useState(false)
  const reset = useAdminMutation({
    send: ({ password, code }: z.output<typeof resetForm>) =>
      request('POST /auth/reset-password', { body: { token, password, code } }),
    success: t('profile.passwordChanged'),
    failure: t('recovery.reset.failed'),
    form,
    onSuccess: () => router.replace(HOME_PATH),
    onError(error) {
      if (hasErrorCode(error, 'code_required')) setNeedsCode(true)
      else if (error instanceof ApiError && error.fields.token) router.refresh()
    },
  })

  return (
    <>
      <EntranceHeading title={t('recovery.reset.title')} lead={t('recovery.reset.lead')} />
      <EntranceForm
        onSubmit={form.handleSubmit((values) => reset.mutate(values))}
        submitLabel={t('recovery.reset.submit')}
        busy={reset.isPending || reset.isSuccess}
      >
        {/* The username is a field, so that a password manager knows whose password this is. */}
        <Field label={t('auth.username')}>
          <Input
            type="email"
            autoComplete="username"
            readOnly
            value={username}
            className="read-only:bg-sand"
          />
        </Field>
        <RepeatedPassword label={t('users.newPassword')} required register={form.register} errors={errors} />
        {needsCode && <CodeField error={errors.code?.message} {...form.register('code')} />}
      </EntranceForm>
    </>
  )
}
