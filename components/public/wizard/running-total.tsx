import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { usePriceText } from '@/components/public/catalog/use-price-text'
import type { Quote } from '@/lib/bookings/core/quote'
import { formatPrice, isolate } from '@/lib/platform/i18n/format'

interface TotalProps {
  total: Quote
  currency: string
}

/** Says what combinations take off the price, if anything. */
export function Saving({ total, currency }: TotalProps): ReactNode {
  const t = useTranslations('price')
  const locale = useLocale()
  if (total.saving <= 0) return null
  return (
    <span className="font-sans text-xs font-semibold text-wine">
      {t('saving', { price: isolate(formatPrice(total.saving, currency, locale)) })}
    </span>
  )
}

export function RunningTotal({ count, total, currency }: TotalProps & { count: number }): ReactNode {
  const t = useTranslations()
  const priceText = usePriceText(currency)
  return (
    <>
      <span className="flex flex-wrap items-baseline gap-x-2.5">
        <bdi className={total.priceKind === 'on-request' ? 'text-sm font-semibold' : 'heading text-2xl'}>
          {priceText(total)}
        </bdi>
        <Saving total={total} currency={currency} />
      </span>
      <span className="block text-xs text-muted">
        {t('wizard.list.count', { count })} · {t('common.minutes', { count: total.duration })}
      </span>
    </>
  )
}
