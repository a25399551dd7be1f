import { NextIntlClientProvider } from 'next-intl'
import { getMessages } from 'next-intl/server'
import type { ReactNode } from 'react'
import type { Namespace } from '@/lib/platform/i18n/message-types'

interface ClientMessagesProps {
  namespaces?: Namespace[]
  children: ReactNode
}

/** Gives the client components inside it only `common` and these namespaces, to keep the page small. */
export async function ClientMessages({ namespaces = [], children }: ClientMessagesProps): Promise<ReactNode> {
  const messages = await getMessages()
  const picked = Object.fromEntries(['common' as const, ...namespaces].map((name) => [name, messages[name]]))
  return <NextIntlClientProvider messages={picked}>{children}</NextIntlClientProvider>
}
