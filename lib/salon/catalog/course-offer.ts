import { z } from 'zod'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { priceIn, typedPrice } from '@/lib/platform/money/schemas'
import { wholeNumber } from '@/lib/platform/validation/fields'
import { amountText } from './typed-price'

export const MAX_COURSE_VISITS = 30
const MAX_INTERVAL_DAYS = 365
/** The intervals that a new offer starts with. */
export const USUAL_INTERVALS = { minDays: 28, recommendedDays: 42 }

const whole = z.number(phrase('validation.wholeNumber'))
const days = wholeNumber(whole.min(1).max(MAX_INTERVAL_DAYS))

export const offerFields = z.object({
  visits: wholeNumber(whole.min(2).max(MAX_COURSE_VISITS)),
  price: typedPrice,
  minDays: days,
  recommendedDays: days,
})
export type TypedOffer = z.output<typeof offerFields>
export type CourseOffer = TypedOffer & { price: number }

export function courseOfferIn(currency: string): z.ZodType<CourseOffer, z.input<typeof offerFields>> {
  return offerFields
    .extend({ price: priceIn(currency) })
    .refine(({ minDays, recommendedDays }) => minDays <= recommendedDays, {
      path: ['recommendedDays'],
      error: phrase('courseOffer.errors.underMinimum'),
    })
}

type OfferText = Record<keyof TypedOffer, string> & { isOffered: boolean }

export function offerText(
  offer: CourseOffer | null | undefined,
  currency: string,
  locale: Locale,
): OfferText {
  return {
    isOffered: Boolean(offer),
    visits: String(offer?.visits ?? 6),
    price: offer ? amountText(offer.price, currency, locale) : '',
    minDays: String((offer ?? USUAL_INTERVALS).minDays),
    recommendedDays: String((offer ?? USUAL_INTERVALS).recommendedDays),
  }
}

/** The course offer in a form. Its fields keep their text while it is off, and are checked only when on. */
export function offerFormIn(currency: string): z.ZodType<CourseOffer | null, OfferText> {
  return z
    .custom<OfferText>()
    .transform(({ isOffered, ...offer }): z.input<typeof offerFields> | null => (isOffered ? offer : null))
    .pipe(courseOfferIn(currency).nullable())
}
