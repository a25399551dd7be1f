'use client'

import type { ComponentProps, ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { useHydrated } from '@/components/ui/use-hydrated'

interface EntranceFormProps extends Pick<ComponentProps<'form'>, 'onSubmit' | 'children'> {
  submitLabel: string
  busy: boolean
}

/**
 * A form of the sign-in pages, which are visible before their script runs. Its button is off until then. Its
 * method is POST, so that a password manager that sends it early keeps the password out of the address.
 */
export function EntranceForm({ submitLabel, busy, onSubmit, children }: EntranceFormProps): ReactNode {
  const isHydrated = useHydrated()
  return (
    <form method="post" noValidate onSubmit={onSubmit} className="flex flex-col gap-4">
      {children}
      <Button type="submit" size="lg" busy={busy} disabled={!isHydrated} className="mt-2">
        {submitLabel}
      </Button>
    </form>
  )
}
