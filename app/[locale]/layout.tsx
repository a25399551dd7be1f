import '../globals.css'
import type { Metadata, Viewport } from 'next'
import { getLocale, getTranslations } from 'next-intl/server'
import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { ClientMessages } from '@/components/public/shell/client-messages'
import { preloadFonts } from '@/components/public/shell/preload-fonts'
import { SiteFooter } from '@/components/public/shell/site-footer'
import { SiteHeader } from '@/components/public/shell/site-header'
import { buttonClass } from '@/components/ui/button-class'
import { ToastHost } from '@/components/ui/toast-host'
import { directionOf, isLocale } from '@/lib/platform/i18n/locales'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { siteMetadata } from '@/lib/site/seo/server/page-metadata'

// Render on each request. A page cached by Next would outlive an edit, and even a change of database.
export const dynamic = 'force-dynamic'

export const viewport: Viewport = { themeColor: '#faf6f0' }

export function generateMetadata(): Promise<Metadata> {
  return siteMetadata()
}

interface SiteLayoutProps {
  params: Promise<{ locale: string }>
  children: ReactNode
}

export default async function SiteLayout({ params, children }: SiteLayoutProps): Promise<ReactNode> {
  // A missing file, such as /art/gone.svg, skips the middleware and arrives here with "art" as its language.
  if (!isLocale((await params).locale)) notFound()
  const locale = await getLocale()
  const t = await getTranslations('site')
  const salon = await loadSalon()
  preloadFonts(locale)
  return (
    <html lang={locale} dir={directionOf(locale)} data-scroll-behavior="smooth">
      <body className="flex min-h-dvh flex-col">
        <ClientMessages>
          <a
            href="#content"
            className={buttonClass({
              className: 'fixed start-4 top-2.5 z-40 not-focus:-translate-y-20 print:hidden',
            })}
          >
            {t('skip')}
          </a>
          <SiteHeader name={salon.settings.name} />
          <main id="content" className="flex-1">
            {children}
          </main>
          <SiteFooter salon={salon} now={new Date()} />
          <ToastHost />
        </ClientMessages>
      </body>
    </html>
  )
}
