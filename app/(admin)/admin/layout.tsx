import '../../globals.css'
import type { Metadata } from 'next'
import { NextIntlClientProvider } from 'next-intl'
import { getLocale } from 'next-intl/server'
import type { ReactNode } from 'react'
import { AdminProviders } from '@/components/admin/shell/admin-providers'
import { ToastHost } from '@/components/ui/toast-host'
import { directionOf } from '@/lib/platform/i18n/locales'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const dynamic = 'force-dynamic'

export async function generateMetadata(): Promise<Metadata> {
  const { name } = (await loadSalon()).settings
  return {
    title: { default: name, template: `%s · ${name}` },
    robots: { index: false, follow: false },
    icons: { icon: '/icon.svg', apple: '/apple-touch-icon.png' },
  }
}

export default async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const locale = await getLocale()
  return (
    <html lang={locale} dir={directionOf(locale)} data-scroll-behavior="smooth">
      <body className="md:[--toast-offset:1rem]">
        <NextIntlClientProvider>
          <AdminProviders>{children}</AdminProviders>
          <ToastHost isEager />
        </NextIntlClientProvider>
      </body>
    </html>
  )
}
