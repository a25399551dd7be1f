import { ArrowRight } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button-class'
import { withLocale } from '@/lib/platform/i18n/locales'

/** Links to the guest's own visit on this host and in the current language, whatever PUBLIC_URL says. */
export function VisitLink({ url }: { url: string }): ReactNode {
  const t = useTranslations('wizard')
  const locale = useLocale()
  const { pathname, hash } = new URL(url)
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-3 border-t border-rose/60 py-5 last:pb-0">
      <a href={withLocale(pathname, locale) + hash} className={buttonClass({ className: 'max-sm:w-full' })}>
        {t('manage')}
        <ArrowRight aria-hidden className="rtl:-scale-x-100" />
      </a>
      <p className="min-w-48 flex-1 text-sm text-muted">{t('manageHint')}</p>
    </div>
  )
}
