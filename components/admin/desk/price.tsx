import { useLocale } from 'next-intl'
import type { ReactNode } from 'react'
import { formatPrice } from '@/lib/i18n/format'
import { useSalonFacts } from '../data/salon-facts'

export function Price({ amount }: { amount: number }): ReactNode {
  const locale = useLocale()
  const { currency } = useSalonFacts()
  return <bdi className="whitespace-nowrap">{formatPrice(amount, currency, locale)}</bdi>
}
