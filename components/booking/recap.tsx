import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { formatDate, formatPrice } from '@/lib/i18n/format'
import { inLanguage } from '@/lib/i18n/locales'
import { ArchPicture } from './arch-picture'
import type { SummaryProps } from './summary'

/** Keeps the choice in view on a phone, where the summary has no column of its own. */
export function Recap({ currency, service, date, time, step }: SummaryProps): ReactNode {
  const t = useTranslations('common')
  const locale = useLocale()
  if (!service || step === 1) return null
  const facts = [date && formatDate(date, locale, 'short'), time, t('minutes', { count: service.duration })]
  return (
    <div className="sticky top-16 z-10 flex items-center gap-3 border-b bg-ivory py-2.5 lg:hidden">
      <ArchPicture src={service.imageUrl} className="h-11 w-8.5" />
      <p className="min-w-0 flex-1">
        <span className="block truncate font-display text-xl/6 font-medium">
          {inLanguage(service.name, locale)}
        </span>
        <span className="block truncate text-xs text-muted">{facts.filter(Boolean).join(' · ')}</span>
      </p>
      <p className="text-sm font-semibold">{formatPrice(service.price, currency, locale)}</p>
    </div>
  )
}
