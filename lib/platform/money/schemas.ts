import { z } from 'zod'
import { phrase } from '@/lib/platform/i18n/phrase'
import { fromCents, toCents } from './cents'
import { parseAmount } from './parse-amount'

const MAX_PRICE = 1_000_000

/** An amount in the salon's currency, also as typed text such as `49,90`. */
export const price: z.ZodType<number, number | string> = z.preprocess(
  (value: number | string) => (typeof value === 'string' ? (parseAmount(value) ?? value) : value),
  z
    .number(phrase('validation.amount'))
    .min(0, phrase('validation.priceNegative'))
    .max(MAX_PRICE)
    .refine((amount) => Math.abs(fromCents(toCents(amount)) - amount) < 1e-9, phrase('validation.amount')),
)
