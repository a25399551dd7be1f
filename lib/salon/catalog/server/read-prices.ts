import { z } from 'zod'
import { parseInput } from '@/lib/platform/http/server/read-input'
import { priceIn } from '@/lib/platform/money/schemas'
import { type CourseOffer, courseOfferIn } from '../course-offer'
import type { ServiceUpdate } from '../service-schemas'

export interface Prices {
  price: number
  course: CourseOffer | null
}

/**
 * Reads a service's typed prices in the salon's currency, and keeps what is left out. An update may name any part
 * of a course offer, so only the whole offer can be checked.
 */
export function readPrices(
  { price, course }: Pick<ServiceUpdate, 'price' | 'course'>,
  currency: string,
  before: Prices = { price: 0, course: null },
): Prices {
  const prices = z.object({
    price: priceIn(currency).default(before.price),
    course: courseOfferIn(currency).nullable().default(before.course),
  })
  return parseInput(prices, { price, course: course && { ...before.course, ...course } })
}
