import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { formatPrice } from '@/lib/platform/i18n/format'
import { isAddOn } from '@/lib/salon/catalog/price-list'
import type { Service } from '@/lib/salon/catalog/schemas'
import { lowestPrice } from '@/lib/site/menu/offers'

/** Says how many treatments a category has, and from what price. */
export function CategoryOffer({ services, currency }: { services: Service[]; currency: string }): ReactNode {
  const t = useTranslations('wizard')
  const locale = useLocale()
  const count = services.filter((each) => !isAddOn(each)).length
  const lowest = lowestPrice(services)
  if (lowest === null) return t('list.count', { count })
  return t('categoryOffer', { count, price: formatPrice(lowest, currency, locale) })
}
