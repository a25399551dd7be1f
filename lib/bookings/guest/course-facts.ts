import { formatPrice } from '@/lib/platform/i18n/format'
import type { Locale } from '@/lib/platform/i18n/locales'
import { priceText } from '@/lib/salon/catalog/price-text'
import type { ShownPrice } from './schemas'

type CourseKey = 'label' | 'place' | 'toPay' | 'paidApart'
type PriceKey = Parameters<Parameters<typeof priceText>[0]>[0]
type Words = (
  key: `wizard.course.${CourseKey}` | `price.${PriceKey}`,
  values?: Record<string, string | number>,
) => string

/** What a guest is told beside the price of a course's visit: its place, and what is left to pay at the salon. */
export function courseFacts(
  t: Words,
  { courses, toCharge, price, priceKind }: ShownPrice,
  currency: string,
  locale: Locale,
): { label: string; value: string; hint?: string }[] {
  const places = courses.map(({ number, visitCount }) =>
    t('wizard.course.place', { number, total: visitCount }),
  )
  // A prepaid visit is not free, so nothing to pay is shown as an amount.
  const toPay =
    priceKind === 'fixed'
      ? formatPrice(toCharge, currency, locale)
      : priceText(
          (key, values) => t(`price.${key}`, values),
          { price: toCharge, priceKind },
          currency,
          locale,
        )
  return [
    ...(places.length > 0 ? [{ label: t('wizard.course.label'), value: places.join(' · ') }] : []),
    ...(toCharge < price
      ? [{ label: t('wizard.course.toPay'), value: toPay, hint: t('wizard.course.paidApart') }]
      : []),
  ]
}
