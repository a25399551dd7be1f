'use client'

import { useTranslations } from 'next-intl'
import { useRouter } from 'next/navigation'
import { type ReactNode, useEffect, useState } from 'react'
import { useForm } from 'react-hook-form'
import { markFields } from '@/components/admin/kit/data/mark-fields'
import { PasswordInput } from '@/components/admin/kit/password-input'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Notice } from '@/components/ui/notice'
import { LoadingState } from '@/components/ui/states'
import { FORGOT_PATH } from '@/lib/accounts/sign-in/paths'
import { loginRequest } from '@/lib/accounts/sign-in/schemas'
import { hasErrorCode, serverMessage } from '@/lib/platform/http/api-error'
import { phrase, translatePhrase } from '@/lib/platform/i18n/phrase'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { useAuth } from './auth-provider'
import { CodeField } from './code-field'
import { EntranceForm } from './entrance-form'
import { EntranceHeading } from './entrance-heading'

interface LoginFormProps {
  target: string
  /** Hides the form while the session is checked, because the user is probably signed in already. */
  seemsSignedIn: boolean
  earlierRefusal?: string
}

export function LoginForm({ target, seemsSignedIn, earlierRefusal }: LoginFormProps): ReactNode {
  const t = useTranslations()
  const router = useRouter()
  const { status, login } = useAuth()
  const [refusal, setRefusal] = useState(earlierRefusal)
  const [needsCode, setNeedsCode] = useState(false)
  // The form has no default values, so that it keeps what was typed or autofilled before hydration.
  const form = useForm({ resolver: formResolver(loginRequest) })
  const { register, handleSubmit, formState } = form
  const { errors, isSubmitting } = formState

  useEffect(() => {
    if (status === 'signed-in') router.replace(target)
  }, [status, target, router])

  const submit = handleSubmit(async (credentials) => {
    setRefusal(undefined)
    await login(credentials).catch((error: unknown) => {
      if (!hasErrorCode(error, 'code_required'))
        return setRefusal(serverMessage(error) ?? phrase('common.checkConnection'))
      setNeedsCode(true)
      markFields(form, error)
    })
  })

  if (seemsSignedIn && status !== 'anonymous' && status !== 'locked') return <LoadingState />
  return (
    <>
      <EntranceHeading title={t('auth.login.title')} lead={t('auth.login.lead')} />
      <EntranceForm
        onSubmit={submit}
        submitLabel={t('auth.login.submit')}
        busy={isSubmitting || status === 'signed-in'}
      >
        {refusal && <Notice tone="danger">{translatePhrase(t, refusal)}</Notice>}
        <Field label={t('auth.username')} error={errors.username?.message} required>
          <Input type="email" autoComplete="username" {...register('username')} />
        </Field>
        <Field label={t('auth.password')} error={errors.password?.message} required>
          <PasswordInput autoComplete="current-password" {...register('password')} />
        </Field>
        {needsCode && <CodeField error={errors.code?.message} {...register('code')} />}
      </EntranceForm>
      <div className="mt-3 text-center text-sm">
        <a
          href={FORGOT_PATH}
          className="inline-flex min-h-11 items-center font-semibold text-wine underline-offset-4 hover:underline"
        >
          {t('auth.login.forgot')}
        </a>
        <p className="mt-2 border-t pt-5 text-balance text-muted">{t('auth.login.noAccount')}</p>
      </div>
    </>
  )
}
