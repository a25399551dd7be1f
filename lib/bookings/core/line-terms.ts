import type { Rows } from '@/lib/platform/db/types'
import { toMills } from '@/lib/platform/money/mills'
import type { ListedService } from '@/lib/salon/catalog/price-list'

/** A line apart from its therapist and start. With an id, it is one that the booking has already. */
export interface LineTerms extends Omit<
  Rows.BookingLine,
  | 'id'
  | 'bookingId'
  | 'position'
  | 'therapistId'
  | 'startsAt'
  | 'courseShareMills'
  | 'isPrepaid'
  | 'endedAfter'
> {
  id?: number
}

export const UNCOMBINED = {
  combinationId: null,
  combinationGroup: null,
  combinationShareMills: null,
  combinationMinutes: null,
} satisfies Partial<LineTerms>

/** The terms of a line that has only a fixed price, a length and a clean-up. */
export const PLAIN_TERMS = {
  ...UNCOMBINED,
  priceKind: 'fixed',
  agreedPriceMills: null,
  listDuration: null,
  listCleanupMinutes: null,
  agreedDuration: null,
  joinsPrevious: false,
  processingAfter: 0,
  processingMinutes: 0,
} satisfies Partial<LineTerms>

/** What a line keeps of its service, before it is arranged with the visit's other lines. */
export function termsOf(service: ListedService): LineTerms {
  const { id, name, price, priceKind, duration, cleanupMinutes, processing } = service
  return {
    ...PLAIN_TERMS,
    serviceId: id,
    serviceName: name,
    listPriceMills: toMills(price),
    priceKind,
    duration,
    cleanupMinutes,
    processingAfter: processing?.after ?? 0,
    processingMinutes: processing?.minutes ?? 0,
  }
}

export function listDurationOf({
  listDuration,
  duration,
}: Pick<LineTerms, 'listDuration' | 'duration'>): number {
  return listDuration ?? duration
}
