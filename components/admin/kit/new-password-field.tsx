'use client'

import { clsx } from 'clsx'
import { useTranslations } from 'next-intl'
import { type ComponentProps, type ReactNode, useState } from 'react'
import { Field } from '@/components/ui/field'
import { PasswordInput } from './password-input'
import { passwordStrength, type Strength, STRENGTHS } from './password-strength'

const COLOURS: Record<Strength, string> = { weak: 'bg-danger', fair: 'bg-warning', strong: 'bg-success' }

interface NewPasswordFieldProps extends ComponentProps<typeof PasswordInput> {
  label: string
  error?: string
  /** Replaces the usual advice while the field is empty. */
  hint?: string
}

function StrengthMeter({ strength }: { strength: Strength }): ReactNode {
  const t = useTranslations('auth.strength')
  return (
    <span className="flex items-center gap-1">
      {STRENGTHS.map((step, index) => (
        <span
          key={step}
          className={clsx(
            'h-1 w-7 shrink-0 rounded-full',
            index <= STRENGTHS.indexOf(strength) ? COLOURS[strength] : 'bg-line',
          )}
        />
      ))}
      <span className="ms-2">{t(strength)}</span>
    </span>
  )
}

/** A password field with a strength meter. Spread `register()` on it, and change its `key` to clear the meter. */
export function NewPasswordField({
  label,
  error,
  hint,
  required,
  onChange,
  ...input
}: NewPasswordFieldProps): ReactNode {
  const t = useTranslations('auth.strength')
  const [strength, setStrength] = useState<Strength | null>(null)
  const advice = (
    <div aria-live="polite">{strength ? <StrengthMeter strength={strength} /> : (hint ?? t('advice'))}</div>
  )
  return (
    <Field label={label} error={error} required={required} hint={advice}>
      <PasswordInput
        autoComplete="new-password"
        onChange={(event) => {
          setStrength(event.target.value ? passwordStrength(event.target.value) : null)
          onChange?.(event)
        }}
        {...input}
      />
    </Field>
  )
}
