import { discounted, fromCents, toCents } from '@/lib/platform/money/cents'
import { DAY_MINUTES, toMinutes, toTime } from '@/lib/platform/time/dates'

export interface VisitItem {
  duration: number
  cleanupMinutes: number
  price: number
}

/** When a visit would end and what it would cost. The guest waits out every clean-up but the last. */
export function visitTotals(
  treatments: VisitItem[],
  time: string,
  discountPercent: number,
): { endTime: string; price: number } {
  const held = treatments.reduce((sum, { duration, cleanupMinutes }) => sum + duration + cleanupMinutes, 0)
  const end = toMinutes(time) + held - (treatments.at(-1)?.cleanupMinutes ?? 0)
  const cents = treatments.reduce((sum, { price }) => sum + toCents(price), 0)
  return { endTime: toTime(end % DAY_MINUTES), price: fromCents(discounted(cents, discountPercent)) }
}
