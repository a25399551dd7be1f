import { useLocale } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { formatPrice } from '@/lib/platform/i18n/format'

export function Price({ amount }: { amount: number }): ReactNode {
  const locale = useLocale()
  const { currency } = useSalonFacts()
  return <bdi className="whitespace-nowrap">{formatPrice(amount, currency, locale)}</bdi>
}
