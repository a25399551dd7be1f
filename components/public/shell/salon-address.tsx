import type { ReactNode } from 'react'
import type { Settings } from '@/lib/salon/settings/settings'

export function SalonAddress({ settings }: { settings: Settings }): ReactNode {
  const lines = [settings.street, `${settings.postalCode} ${settings.city}`.trim()].filter(Boolean)
  return lines.map((line) => (
    <span key={line} className="block">
      <bdi>{line}</bdi>
    </span>
  ))
}
