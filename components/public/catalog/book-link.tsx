import { ArrowRight } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { serviceHash } from '@/components/public/wizard/booking-hash'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { Service } from '@/lib/salon/catalog/schemas'

/** This link is a plain anchor, because the wizard listens for hashchange, which the router does not fire. */
export function BookLink({ service }: { service: Pick<Service, 'slug' | 'name'> }): ReactNode {
  const t = useTranslations('site.card')
  const locale = useLocale()
  return (
    <a
      href={`/${locale}${serviceHash(service.slug)}`}
      aria-label={t('bookService', { name: inLanguage(service.name, locale) })}
      className="relative inline-flex min-h-11 shrink-0 items-center gap-1.5 font-semibold text-wine underline-offset-4 hover:underline"
    >
      {t('book')}
      <ArrowRight className="size-3.5 rtl:-scale-x-100" />
    </a>
  )
}
