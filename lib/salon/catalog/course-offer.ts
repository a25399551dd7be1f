import { z } from 'zod'
import { phrase } from '@/lib/platform/i18n/phrase'
import { price } from '@/lib/platform/money/schemas'
import { wholeNumber } from '@/lib/platform/validation/fields'

export const MAX_COURSE_VISITS = 30
const MAX_INTERVAL_DAYS = 365

const whole = z.number(phrase('validation.wholeNumber'))
const days = wholeNumber(whole.min(1).max(MAX_INTERVAL_DAYS))

export const offerFields = z.object({
  visits: wholeNumber(whole.min(2).max(MAX_COURSE_VISITS)),
  price,
  minDays: days,
  recommendedDays: days,
})

export const courseOffer = offerFields.refine(({ minDays, recommendedDays }) => minDays <= recommendedDays, {
  path: ['recommendedDays'],
  error: phrase('courseOffer.errors.underMinimum'),
})
export type CourseOffer = z.output<typeof courseOffer>

/** The course offer in the service form. Its fields keep their text while it is off, and are checked only when on. */
export const offerForm = z
  .object({
    isOffered: z.boolean(),
    visits: z.string(),
    price: z.string(),
    minDays: z.string(),
    recommendedDays: z.string(),
  })
  .transform(({ isOffered, ...offer }): z.input<typeof courseOffer> | null => (isOffered ? offer : null))
  .pipe(courseOffer.nullable())
