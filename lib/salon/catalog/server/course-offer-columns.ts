import type { Rows } from '@/lib/platform/db/types'
import { fromMills, toMills } from '@/lib/platform/money/mills'
import type { CourseOffer } from '../course-offer'

type OfferColumns = Pick<
  Rows.Service,
  'courseVisits' | 'coursePriceMills' | 'courseMinDays' | 'courseRecommendedDays'
>

export function offerOf(row: OfferColumns): CourseOffer | null {
  if (row.courseVisits === null) return null
  return {
    visits: row.courseVisits,
    price: fromMills(row.coursePriceMills ?? 0),
    minDays: row.courseMinDays ?? 0,
    recommendedDays: row.courseRecommendedDays ?? 0,
  }
}

export function offerColumns(offer: CourseOffer | null | undefined): OfferColumns {
  return {
    courseVisits: offer?.visits ?? null,
    coursePriceMills: offer ? toMills(offer.price) : null,
    courseMinDays: offer?.minDays ?? null,
    courseRecommendedDays: offer?.recommendedDays ?? null,
  }
}
