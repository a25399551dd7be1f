'use client'

import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { useLocale } from 'next-intl'
import { Direction } from 'radix-ui'
import { type ReactNode, useState } from 'react'
import { directionOf } from '@/lib/platform/i18n/locales'

// The API client does the retrying. Offline, a call must fail in view rather than wait unseen.
const defaultOptions = {
  queries: {
    retry: false,
    staleTime: Infinity,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    networkMode: 'always',
  },
  mutations: { networkMode: 'always' },
} as const

export function AdminProviders({ children }: { children: ReactNode }): ReactNode {
  const [cache] = useState(() => new QueryClient({ defaultOptions }))
  return (
    <Direction.Provider dir={directionOf(useLocale())}>
      <QueryClientProvider client={cache}>{children}</QueryClientProvider>
    </Direction.Provider>
  )
}
