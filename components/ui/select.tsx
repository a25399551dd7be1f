'use client'

import { clsx } from 'clsx'
import { ChevronDown } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { useFieldControl } from './field'
import { CONTROL_CLASS } from './input'

/** A native select, because a phone's own picker is the quickest. `className` sizes the box around it. */
export function Select({ className, ...props }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={clsx('relative block min-w-0', className)}>
      <select
        className={clsx(CONTROL_CLASS, 'appearance-none truncate pe-10')}
        {...useFieldControl()}
        {...props}
      />
      <ChevronDown
        aria-hidden
        className="pointer-events-none absolute inset-y-0 end-3 my-auto size-4 text-muted"
      />
    </span>
  )
}

/** An option for each record, with its id as the value. */
export function NamedOptions({ of }: { of: { id: number; name: string }[] }): ReactNode {
  return of.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ))
}
