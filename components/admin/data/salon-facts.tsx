'use client'

import { createContext, type ReactNode, use, useMemo, useState } from 'react'
import type { Settings } from '@/lib/salon/settings'
import { toWallClock } from '@/lib/time/wall-clock'

type ScreenSettings = Pick<Settings, 'name' | 'timeZone' | 'currency' | 'phoneRegion' | 'gridMinutes'>

interface SalonFacts extends ScreenSettings {
  /** By the server's clock, whatever the device's says. */
  now(): Date
  /** The date in the salon's zone. */
  today(): string
}

interface ProviderProps {
  settings: ScreenSettings
  serverTime: Date
  children: ReactNode
}

const SalonFactsContext = createContext<SalonFacts | null>(null)

export function SalonFactsProvider({ settings, serverTime, children }: ProviderProps): ReactNode {
  const [clock] = useState(() => {
    const offset = serverTime.getTime() - Date.now()
    return { read: () => Date.now() + offset }
  })
  const facts = useMemo(
    () => ({
      ...settings,
      now: () => new Date(clock.read()),
      today: () => toWallClock(clock.read(), settings.timeZone).date,
    }),
    [settings, clock],
  )
  return <SalonFactsContext value={facts}>{children}</SalonFactsContext>
}

export function useSalonFacts(): SalonFacts {
  const facts = use(SalonFactsContext)
  if (!facts) throw new Error('useSalonFacts must be used within a SalonFactsProvider.')
  return facts
}
