import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { formatPrice } from '@/lib/platform/i18n/format'
import type { PriceKind } from '@/lib/salon/catalog/price-kinds'
import { priceText } from '@/lib/salon/catalog/price-text'

/** A plain amount or, with `kind`, the price of a service or visit, which may read "from …" or "free". */
export function Price({ amount, kind }: { amount: number; kind?: PriceKind }): ReactNode {
  const t = useTranslations('price')
  const locale = useLocale()
  const { currency } = useSalonFacts()
  return (
    <bdi className="whitespace-nowrap">
      {kind
        ? priceText(t, { price: amount, priceKind: kind }, currency, locale)
        : formatPrice(amount, currency, locale)}
    </bdi>
  )
}

/** What to charge at the till. A prepaid visit is not free, so nothing to charge is shown as an amount. */
export function Charge({ toCharge, priceKind }: { toCharge: number; priceKind: PriceKind }): ReactNode {
  return <Price amount={toCharge} kind={priceKind === 'fixed' ? undefined : priceKind} />
}
