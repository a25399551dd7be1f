import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { formatPrice, isolate } from '@/lib/platform/i18n/format'
import { coinMills, fromMills, toMills } from '@/lib/platform/money/mills'
import type { CourseOffer } from '@/lib/salon/catalog/course-offer'
import { useIntervalWords } from './use-interval-words'

interface CourseTermsProps {
  offer: CourseOffer
  singlePrice: number
  currency: string
}

export function CourseTerms({ offer, singlePrice, currency }: CourseTermsProps): ReactNode {
  const t = useTranslations('courseOffer')
  const locale = useLocale()
  const { intervals } = useIntervalWords()
  const price = (mills: number): string => isolate(formatPrice(fromMills(mills), currency, locale))
  const total = toMills(offer.price)
  const share = Math.round(total / offer.visits / coinMills(currency)) * coinMills(currency)
  const saving = toMills(singlePrice) * offer.visits - total
  return (
    <>
      <p className="heading text-2xl lg:text-3xl">
        {t('visits', { count: offer.visits })} · {price(total)}
      </p>
      <p className="mt-2 text-sm font-semibold">
        {t(share * offer.visits === total ? 'perVisit' : 'aboutPerVisit', { price: price(share) })}
        {saving > 0 && <span className="block text-wine">{t('saving', { price: price(saving) })}</span>}
      </p>
      <p className="mt-3 text-sm text-pretty text-muted">{intervals(offer)}</p>
    </>
  )
}
