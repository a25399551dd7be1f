'use client'

import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSend } from '@/components/public/data/use-send'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Notice } from '@/components/ui/notice'
import { request } from '@/lib/platform/http/client'

export function PasswordMailForm(): ReactNode {
  const t = useTranslations()
  const { send, status, input, failure } = useSend({
    request: (username: string) => request('POST /auth/forgot-password', { body: { username } }),
  })
  const error = failure && (failure.fields.username ?? failure.text)
  return (
    <form
      action={(data) => void send(String(data.get('username')))}
      noValidate
      className="grid gap-5 border-b pb-8"
    >
      <Field label={t('recovery.byMail.username')} error={error} required>
        {/* React resets a form after its action, so what was typed comes back as the default. */}
        <Input name="username" type="email" autoComplete="username" defaultValue={input} />
      </Field>
      {status === 'sent' && <Notice tone="success">{t('recovery.byMail.sent')}</Notice>}
      <Button type="submit" size="lg" busy={status === 'sending'} className="sm:justify-self-start">
        {t('recovery.byMail.submit')}
      </Button>
    </form>
  )
}
