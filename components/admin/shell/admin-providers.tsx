'use client'

import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { useLocale } from 'next-intl'
import { Direction } from 'radix-ui'
import { type ReactNode, useState } from 'react'
import { directionOf } from '@/lib/platform/i18n/locales'

// Queries do not retry, because the API client does. Offline, a call fails visibly instead of waiting.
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
