import { useLocale, useTranslations } from 'next-intl'
import { priceText } from '@/lib/salon/catalog/price-text'
import type { Service } from '@/lib/salon/catalog/schemas'

/** Gives `priceText` in the reader's language. */
export function usePriceText(currency: string): (priced: Pick<Service, 'price' | 'priceKind'>) => string {
  const t = useTranslations('price')
  const locale = useLocale()
  return (priced) => priceText(t, priced, currency, locale)
}
