'use client'

import { clsx } from 'clsx'
import type { ComponentProps, ReactNode } from 'react'
import { useFieldControl } from './field'

// Controls use 16 px text, because iOS zooms in on a focused field with smaller text.
export const CONTROL_CLASS =
  'min-h-11 w-full min-w-0 rounded-control border border-edge bg-paper px-3.5 py-2 text-base placeholder:text-muted focus-visible:border-wine focus-visible:outline-1 focus-visible:outline-offset-0 disabled:bg-sand disabled:text-muted aria-invalid:border-danger'

const LEFT_TO_RIGHT_TYPES = ['email', 'tel', 'url', 'password']

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  const dir = LEFT_TO_RIGHT_TYPES.includes(props.type ?? '') ? 'ltr' : undefined
  // A phone field overrides the text direction, or groups of Arabic digits would swap places.
  const order = props.type === 'tel' && '[unicode-bidi:bidi-override]'
  return (
    <input dir={dir} className={clsx(CONTROL_CLASS, order, className)} {...useFieldControl()} {...props} />
  )
}

export function Textarea({ className, ...props }: ComponentProps<'textarea'>): ReactNode {
  return <textarea rows={4} className={clsx(CONTROL_CLASS, className)} {...useFieldControl()} {...props} />
}
