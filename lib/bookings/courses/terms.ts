import { z } from 'zod'
import { phrase } from '@/lib/platform/i18n/phrase'
import { wholeNumber } from '@/lib/platform/validation/fields'
import { priceIn } from '@/lib/platform/money/schemas'
import { type CourseOffer, MAX_COURSE_VISITS, offerFields } from '@/lib/salon/catalog/course-offer'
import { BILLINGS } from './places'

/** What is agreed with a client about her course, as a request gives it. */
export const termFields = z.object({
  visitCount: offerFields.shape.visits,
  price: offerFields.shape.price,
  usedVisits: wholeNumber(z.number(phrase('validation.wholeNumber')).min(0).max(MAX_COURSE_VISITS)).meta({
    description: 'How many of the visits she had used before the course was entered.',
  }),
  billing: z
    .enum(BILLINGS)
    .meta({ description: 'Unless `per-visit`, its visits are not charged at the till.' }),
  minDays: offerFields.shape.minDays,
  recommendedDays: offerFields.shape.recommendedDays,
})
export type Terms = z.output<typeof termFields> & { price: number }

/** Checks whole terms in the salon's currency. */
export function termsIn(currency: string): z.ZodType<Terms, z.input<typeof termFields>> {
  return termFields
    .extend({ price: priceIn(currency) })
    .refine(({ usedVisits, visitCount }) => usedVisits < visitCount, {
      path: ['usedVisits'],
      error: phrase('courses.errors.allUsed'),
    })
    .refine(({ minDays, recommendedDays }) => minDays <= recommendedDays, {
      path: ['recommendedDays'],
      error: phrase('courseOffer.errors.underMinimum'),
    })
}

/** The terms that hold where nothing else is agreed. Without an offer, visits and price are still to be named. */
export function usualTerms(offer: CourseOffer | null): Omit<Terms, 'visitCount' | 'price'> & Partial<Terms> {
  const { visits: visitCount, price, minDays = 1, recommendedDays = 28 } = offer ?? {}
  return { visitCount, price, usedVisits: 0, billing: 'per-visit', minDays, recommendedDays }
}
