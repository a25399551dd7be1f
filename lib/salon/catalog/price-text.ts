import { formatPrice } from '@/lib/platform/i18n/format'
import type { Locale } from '@/lib/platform/i18n/locales'
import type { PriceKind } from './price-kinds'

/** The translator of the namespace `price`. */
type Words = (key: 'free' | 'from' | 'onRequest' | 'plusOnRequest', values: { price: string }) => string

/** Words the price of a service or a visit, so that an open price reads as open wherever it is shown. */
export function priceText(
  t: Words,
  { price, priceKind }: { price: number; priceKind: PriceKind },
  currency: string,
  locale: Locale,
): string {
  const values = { price: formatPrice(price, currency, locale) }
  if (priceKind === 'on-request') return t(price > 0 ? 'plusOnRequest' : 'onRequest', values)
  if (priceKind === 'from') return t('from', values)
  return price > 0 ? values.price : t('free', values)
}
