import '../globals.css'
import { getLocale } from 'next-intl/server'
import type { ReactNode } from 'react'
import { ClientMessages } from '@/components/i18n/client-messages'
import { ToastHost } from '@/components/ui/toast-host'
import { directionOf } from '@/lib/i18n/locales'

// A page cached by Next would outlive an edit, and even the database it was rendered from.
export const dynamic = 'force-dynamic'

export default async function SiteLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const locale = await getLocale()
  return (
    <html lang={locale} dir={directionOf(locale)} data-scroll-behavior="smooth">
      <body>
        <ClientMessages>
          {children}
          <ToastHost />
        </ClientMessages>
      </body>
    </html>
  )
}
