'use client'

import { clsx } from 'clsx'
import { useTranslations } from 'next-intl'
import { createContext, type ReactNode, use, useId } from 'react'
import { translatePhrase } from '@/lib/platform/i18n/phrase'

interface ControlProps {
  id?: string
  'aria-describedby'?: string
  'aria-invalid'?: boolean
  'aria-required'?: boolean
}

const FieldContext = createContext<ControlProps>({})

/** The props that tie a control to the label, hint and error of the enclosing Field. */
export function useFieldControl(): ControlProps {
  return use(FieldContext)
}

interface FieldProps {
  label: ReactNode
  hint?: ReactNode
  /** A phrase from a schema, or a text from the server. */
  error?: string
  required?: boolean
  className?: string
  children: ReactNode
}

export function FieldError({ id, error }: { id?: string; error: string | undefined }): ReactNode {
  const t = useTranslations()
  if (!error) return null
  return (
    <p id={id} role="alert" className="text-sm text-danger">
      {translatePhrase(t, error)}
    </p>
  )
}

export function Field({ label, hint, error, required, className, children }: FieldProps): ReactNode {
  const id = useId()
  const describedBy = clsx(error && `${id}-error`, hint && `${id}-hint`) || undefined
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className="text-sm font-semibold">
        {label}
        {required && (
          <span aria-hidden className="text-wine">
            {' *'}
          </span>
        )}
      </label>
      <FieldContext
        value={{ id, 'aria-describedby': describedBy, 'aria-invalid': !!error, 'aria-required': required }}
      >
        {children}
      </FieldContext>
      <FieldError id={`${id}-error`} error={error} />
      {hint && (
        <div id={`${id}-hint`} className="text-sm text-muted">
          {hint}
        </div>
      )}
    </div>
  )
}
