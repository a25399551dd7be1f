'use client'

import { clsx } from 'clsx'
import { Globe } from 'lucide-react'
import { createContext, type ReactNode, use } from 'react'
import { useHydrated } from '@/components/ui/use-hydrated'
import { isDeviceElsewhere, type ZoneSample } from '@/lib/platform/time/device-zone'

interface SalonTime {
  /** The server supplies both, so that the home page need not start the browser's slow Intl. */
  samples: ZoneSample[]
  note: string
}

const SalonTimeContext = createContext<SalonTime>({ samples: [], note: '' })

export function SalonTimeProvider({ children, ...value }: SalonTime & { children: ReactNode }): ReactNode {
  return <SalonTimeContext value={value}>{children}</SalonTimeContext>
}

/** Says that times are the salon's, if the guest's device keeps another clock. It belongs beside every time. */
export function SalonTimeNote({ className }: { className?: string }): ReactNode {
  const { samples, note } = use(SalonTimeContext)
  if (!useHydrated() || !isDeviceElsewhere(samples)) return null
  return (
    <p className={clsx('flex gap-2 text-xs text-muted', className)}>
      <Globe aria-hidden className="h-lh w-3.5 shrink-0 text-wine" />
      {note}
    </p>
  )
}
