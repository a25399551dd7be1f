'use client'

import { createContext, type ReactNode, use, useMemo, useState } from 'react'
import { PhoneRegion } from '@/components/ui/phone-region'
import { salonNow, setSalonClock } from '@/lib/platform/time/salon-clock'
import { dateAt } from '@/lib/platform/time/wall-clock'
import type { Settings } from '@/lib/salon/settings/settings'

type ScreenSettings = Pick<Settings, 'name' | 'timeZone' | 'currency' | 'phoneRegion' | 'gridMinutes'>

interface SalonFacts extends ScreenSettings {
  isMailOn: boolean
  /** The present time by the server's clock, since the device's may be wrong. */
  now(): Date
  /** The date in the salon's zone. */
  today(): string
  /** Applies saved settings without `router.refresh()`, which would undo a navigation made meanwhile. */
  update(saved: ScreenSettings): void
}

interface ProviderProps {
  settings: ScreenSettings
  serverTime: Date
  isMailOn: boolean
  children: ReactNode
}

const SalonFactsContext = createContext<SalonFacts | null>(null)

export function SalonFactsProvider({
  settings: loaded,
  serverTime,
  isMailOn,
  children,
}: ProviderProps): ReactNode {
  const [settings, update] = useState(loaded)
  // Set the clock while rendering, because the screens read it before any effect runs.
  useState(() => setSalonClock(serverTime.getTime()))
  const facts = useMemo(
    () => ({
      ...settings,
      isMailOn,
      update,
      now: () => new Date(salonNow()),
      today: () => dateAt(salonNow(), settings.timeZone),
    }),
    [settings, isMailOn],
  )
  return (
    <SalonFactsContext value={facts}>
      <PhoneRegion region={settings.phoneRegion}>{children}</PhoneRegion>
    </SalonFactsContext>
  )
}

export function useSalonFacts(): SalonFacts {
  const facts = use(SalonFactsContext)
  if (!facts) throw new Error('useSalonFacts must be used within a SalonFactsProvider.')
  return facts
}
