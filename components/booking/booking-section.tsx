import type { ReactNode } from 'react'
import type { Salon } from '@/lib/salon/server/load-salon'

export function BookingSection({ salon }: { salon: Salon }): ReactNode {
  return <section id="booking" aria-label={salon.settings.name} />
}
