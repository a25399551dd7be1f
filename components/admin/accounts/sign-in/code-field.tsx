import { useTranslations } from 'next-intl'
import type { ComponentProps, ReactNode } from 'react'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'

/** The field for the second factor. It asks for no number pad, since a recovery code has letters. */
export function CodeField({ error, ...input }: ComponentProps<'input'> & { error?: string }): ReactNode {
  const t = useTranslations('codes')
  return (
    <Field label={t('code')} hint={t('codeHint')} error={error} required>
      <Input
        dir="ltr"
        autoFocus
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
        {...input}
      />
    </Field>
  )
}
