import '../globals.css'
import { getLocale, getTranslations } from 'next-intl/server'
import type { ReactNode } from 'react'
import { ClientMessages } from '@/components/i18n/client-messages'
import { preloadFonts } from '@/components/site/preload-fonts'
import { SiteFooter } from '@/components/site/site-footer'
import { SiteHeader } from '@/components/site/site-header'
import { buttonClass } from '@/components/ui/button-class'
import { ToastHost } from '@/components/ui/toast-host'
import { directionOf } from '@/lib/i18n/locales'
import { loadSalon } from '@/lib/salon/server/load-salon'

// A page cached by Next would outlive an edit, and even the database it was rendered from.
export const dynamic = 'force-dynamic'

export default async function SiteLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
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
