'use client'

import { useTranslations } from 'next-intl'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { z } from 'zod'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { RepeatedPassword } from '@/components/admin/kit/repeated-password'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { passwordConfirmed, setupRequest } from '@/lib/accounts/sign-in/schemas'
import { ApiError } from '@/lib/platform/http/api-error'
import { request } from '@/lib/platform/http/client'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { FIRST_RUN_STEPS, stepPath } from '@/lib/reports/first-run/steps'
import { EntranceForm } from './entrance-form'
import { EntranceHeading } from './entrance-heading'

const setupForm = setupRequest
  .omit({ token: true })
  .extend({ confirmation: z.string() })
  .check(passwordConfirmed)

export function SetupForm({ token }: { token: string }): ReactNode {
  const t = useTranslations('auth')
  const router = useRouter()
  const form = useForm({ resolver: formResolver(setupForm) })
  const { errors } = form.formState
  const create = useAdminMutation({
    send: ({ username, firstName, password }: z.output<typeof setupForm>) =>
      request('POST /auth/setup', { body: { token, username, firstName, password } }),
    success: t('setup.done'),
    failure: t('setup.failed'),
    form,
    onSuccess: () => router.replace(stepPath(FIRST_RUN_STEPS[0])),
    // A refused token reloads the page, which then explains that the link has run out.
    onError: (error) => error instanceof ApiError && error.fields.token && router.refresh(),
  })

  return (
    <>
      <EntranceHeading title={t('setup.title')} lead={t('setup.lead')} />
      <EntranceForm
        onSubmit={form.handleSubmit((values) => create.mutate(values))}
        submitLabel={t('setup.submit')}
        busy={create.isPending || create.isSuccess}
      >
        <Field label={t('firstName')} error={errors.firstName?.message}>
          <Input autoComplete="given-name" {...form.register('firstName')} />
        </Field>
        <Field label={t('username')} hint={t('usernameHint')} error={errors.username?.message} required>
          <Input type="email" autoComplete="username" {...form.register('username')} />
        </Field>
        <RepeatedPassword label={t('password')} required register={form.register} errors={errors} />
      </EntranceForm>
    </>
  )
}
