import type { Rows } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import type { Phrase } from '@/lib/platform/i18n/phrase'
import { fromCents, toCents } from '@/lib/platform/money/cents'
import { issuePhrase } from '@/lib/platform/validation/issue-phrase'
import { type CourseOffer, courseOffer } from '../course-offer'

type OfferColumns = Pick<
  Rows.Service,
  'courseVisits' | 'coursePriceCents' | 'courseMinDays' | 'courseRecommendedDays'
>

export function offerOf(row: OfferColumns): CourseOffer | null {
  if (row.courseVisits === null) return null
  return {
    visits: row.courseVisits,
    price: fromCents(row.coursePriceCents ?? 0),
    minDays: row.courseMinDays ?? 0,
    recommendedDays: row.courseRecommendedDays ?? 0,
  }
}

export function offerColumns(offer: CourseOffer | null | undefined): OfferColumns {
  return {
    courseVisits: offer?.visits ?? null,
    coursePriceCents: offer ? toCents(offer.price) : null,
    courseMinDays: offer?.minDays ?? null,
    courseRecommendedDays: offer?.recommendedDays ?? null,
  }
}

/** Applies an update to a course offer. An update may name any part, so only the result can be checked. */
export function offerAfter(
  before: CourseOffer | null,
  update: Partial<CourseOffer> | null | undefined,
): CourseOffer | null {
  if (!update) return update === null ? null : before
  const { data, error } = courseOffer.safeParse({ ...before, ...update }, { error: issuePhrase })
  if (data) return data
  const faults = error.issues.map(({ path, message }) => [`course.${path.join('.')}`, message as Phrase])
  throw new AppError('invalid', { fields: Object.fromEntries(faults) as Record<string, Phrase> })
}
