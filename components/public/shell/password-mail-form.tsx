'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useActionState } from 'react'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Notice } from '@/components/ui/notice'
import { ApiError, serverMessage } from '@/lib/platform/http/api-error'
import { request } from '@/lib/platform/http/client'

interface Outcome {
  /** React empties a form after every action, so what was typed comes back as the default. */
  username: string
  isSent?: boolean
  error?: string
}

export function PasswordMailForm(): ReactNode {
  const t = useTranslations()

  async function send(_: Outcome, data: FormData): Promise<Outcome> {
    const username = String(data.get('username'))
    try {
      await request('POST /auth/forgot-password', { body: { username } })
      return { username, isSent: true }
    } catch (error) {
      const ofField = error instanceof ApiError ? error.fields.username : undefined
      return { username, error: ofField ?? serverMessage(error) ?? t('common.checkConnection') }
    }
  }

  const [{ username, isSent, error }, submit, isSending] = useActionState(send, { username: '' })
  return (
    <form action={submit} noValidate className="grid gap-5 border-b pb-8">
      <Field label={t('recovery.byMail.username')} error={error} required>
        <Input name="username" type="email" autoComplete="username" defaultValue={username} />
      </Field>
      {isSent && !isSending && <Notice tone="success">{t('recovery.byMail.sent')}</Notice>}
      <Button type="submit" size="lg" busy={isSending} className="sm:justify-self-start">
        {t('recovery.byMail.submit')}
      </Button>
    </form>
  )
}
