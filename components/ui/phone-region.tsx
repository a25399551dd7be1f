'use client'

import type { CountryCode } from 'libphonenumber-js'
import { createContext, type ReactNode, use } from 'react'

const RegionContext = createContext<CountryCode | null>(null)

/** Says in which country the phone fields inside it read a number without a country code. */
export function PhoneRegion({ region, children }: { region: CountryCode; children: ReactNode }): ReactNode {
  return <RegionContext value={region}>{children}</RegionContext>
}

export function usePhoneRegion(): CountryCode {
  const region = use(RegionContext)
  if (!region) throw new Error('usePhoneRegion must be used within a PhoneRegion.')
  return region
}
