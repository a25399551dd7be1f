'use client'

import type { ComponentProps, ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { useHydrated } from '@/components/ui/use-hydrated'

interface EntranceFormProps extends Pick<ComponentProps<'form'>, 'onSubmit' | 'children'> {
  submitLabel: string
  busy: boolean
}

/**
 * These forms are on screen before their script. Until it runs they cannot be sent, and a password manager
 * that sends one anyway makes a POST, so the password stays out of the address.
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
