import { fromMills, toMills } from '@/lib/platform/money/mills'

export const ROUNDINGS = ['nearest', 'up', 'down'] as const

export interface PriceChange {
  percent: number
  /** New prices are multiples of this amount. */
  step: number
  rounding: (typeof ROUNDINGS)[number]
}

const ROUND = { nearest: Math.round, up: Math.ceil, down: Math.floor }

/** A price after a change by a percentage. Rounding never turns a rise into a cut or the reverse, nor makes it free. */
export function repriced(price: number, { percent, step, rounding }: PriceChange): number {
  if (price === 0 || percent === 0) return price
  // The sum is done in whole numbers, or 50 plus 10% would be a hair over 55 and be rounded up.
  const steps = (toMills(price) * Math.round(10_000 + percent * 100)) / (toMills(step) * 10_000)
  const rounded = fromMills(Math.max(1, ROUND[rounding](steps)) * toMills(step))
  return percent > 0 ? Math.max(price, rounded) : Math.min(price, rounded)
}
