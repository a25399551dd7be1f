import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { usePriceText } from '@/components/public/catalog/use-price-text'
import { formatDate } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { ArchPicture, pictureOf } from './arch-picture'
import { Saving } from './running-total'
import type { SummaryProps } from './summary'

/** Shows the guest's choices in one line on a phone, where the summary has no column of its own. */
export function Recap({
  currency,
  treatments = [],
  total,
  therapistName,
  date,
  time,
  step,
}: SummaryProps): ReactNode {
  const t = useTranslations('common')
  const locale = useLocale()
  const priceText = usePriceText(currency)
  if (!total || treatments.length === 0 || step === 1) return null
  const facts = [date && formatDate(date, locale, 'short'), time, t('minutes', { count: total.duration })]
  return (
    <div className="sticky top-16 z-10 flex items-center gap-3 border-b bg-ivory py-2.5 lg:hidden">
      <ArchPicture src={pictureOf(treatments)} className="h-11 w-8.5" />
      <p className="min-w-0 flex-1">
        <span
          className={clsx(
            'line-clamp-2 font-display font-medium',
            treatments.length > 1 ? 'text-base/5' : 'text-xl/6',
          )}
        >
          {treatments.map(({ name }) => inLanguage(name, locale)).join(' + ')}
        </span>
        <span className="block text-xs text-muted">{facts.filter(Boolean).join(' · ')}</span>
      </p>
      <p className="flex max-w-36 flex-col text-end text-sm font-semibold">
        <bdi>{priceText(total)}</bdi>
        <Saving total={total} currency={currency} />
        {therapistName && (
          <span className="block truncate text-xs font-normal text-muted">{therapistName}</span>
        )}
      </p>
    </div>
  )
}
