import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { ShownPrice } from '@/lib/bookings/guest/schemas'
import { formatPrice, isolate } from '@/lib/platform/i18n/format'

/** The line below a price, which says whether a course or a membership is in it. */
export function PriceNote({ shown, currency }: { shown: ShownPrice; currency: string }): ReactNode {
  const t = useTranslations('wizard')
  const locale = useLocale()
  if (!shown.mayBeReduced && shown.price >= shown.listPrice) return null
  const listPrice = isolate(formatPrice(shown.listPrice, currency, locale))
  return (
    <span className="mt-0.5 block font-sans text-xs font-normal text-muted">
      {shown.mayBeReduced ? t('listPriceNote') : t('ownPrice', { listPrice })}
    </span>
  )
}
