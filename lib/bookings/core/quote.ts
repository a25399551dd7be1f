import { fromMills } from '@/lib/platform/money/mills'
import type { PriceKind } from '@/lib/salon/catalog/price-kinds'
import { visitMinutes } from '@/lib/scheduling/lengths'
import type { LineTerms } from './line-terms'
import { discountedMills, type PricedLine, priceKindOf, savedMills } from './prices'

export interface Quote {
  price: number
  priceKind: PriceKind
  saving: number
  duration: number
}

/** A visit's figures for a screen, from lines that `newVisit`, `arrangeVisit` or `layOut` gave. */
export function quote(lines: (LineTerms & PricedLine)[], currency: string, discountPercent = 0): Quote {
  return {
    price: fromMills(discountedMills(lines, discountPercent, currency)),
    priceKind: priceKindOf(lines),
    saving: fromMills(savedMills(lines)),
    duration: visitMinutes(lines),
  }
}
