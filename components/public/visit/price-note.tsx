import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { ShownPrice } from '@/lib/bookings/guest/schemas'
import { formatPrice, isolate } from '@/lib/platform/i18n/format'

interface PriceNoteProps {
  shown: ShownPrice
  currency: string
  className?: string
}

/** The line below a price in a list of facts, which says whether a course or a membership is in it. */
export function PriceNote({ shown, currency, className }: PriceNoteProps): ReactNode {
  const t = useTranslations('wizard')
  const locale = useLocale()
  if (!shown.mayBeReduced && shown.price >= shown.listPrice) return null
  const listPrice = isolate(formatPrice(shown.listPrice, currency, locale))
  return (
    <dd className={clsx('mt-0.5 text-xs text-muted', className)}>
      {shown.mayBeReduced ? t('listPriceNote') : t('ownPrice', { listPrice })}
    </dd>
  )
}
