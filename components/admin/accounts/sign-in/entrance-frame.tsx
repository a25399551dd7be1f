import { ArrowLeft } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Brand } from '@/components/admin/shell/brand'
import { LanguageMenu } from '@/components/admin/shell/language-menu'
import { buttonClass } from '@/components/ui/button-class'

/** The layout of the pages for signing in, setting up and resetting a password. */
export function EntranceFrame({
  salonName,
  children,
}: {
  salonName: string
  children: ReactNode
}): ReactNode {
  const t = useTranslations('auth')
  const quiet = buttonClass({ variant: 'ghost', size: 'sm' })
  return (
    <div className="grid min-h-dvh grid-cols-1 lg:grid-cols-2">
      <div className="flex flex-col px-5 py-3 sm:px-10 sm:py-6">
        <header className="flex items-center justify-between gap-4">
          <Brand name={salonName} />
          <LanguageMenu className={`${quiet} -me-4`} />
        </header>
        <main className="m-auto w-full max-w-sm py-6">
          <img src="/art/about.svg" alt="" className="mx-auto mb-5 h-30 w-24 arch object-cover lg:hidden" />
          {children}
        </main>
        <footer className="max-lg:text-center">
          <a href={`/${useLocale()}`} className={`${quiet} lg:-ms-4`}>
            <ArrowLeft aria-hidden className="rtl:-scale-x-100" />
            {t('backToWebsite')}
          </a>
        </footer>
      </div>
      <div className="sticky top-0 hidden h-dvh place-items-center bg-wine-deep lg:grid">
        <div className="w-[min(72%,62dvh)] arch border border-rose/40 p-3">
          <img src="/art/about.svg" alt="" className="aspect-3/4 w-full arch object-cover" />
        </div>
      </div>
    </div>
  )
}
