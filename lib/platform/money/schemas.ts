import { z } from 'zod'
import { phrase } from '@/lib/platform/i18n/phrase'
import { issuePhrase } from '@/lib/platform/validation/issue-phrase'
import { decimalsOf } from './mills'
import { parseAmount } from './parse-amount'

const MAX_PRICE = 1_000_000

export type TypedPrice = number | string

function priceWith(decimals: number): z.ZodType<number, TypedPrice> {
  return z.preprocess(
    (value: TypedPrice) => (typeof value === 'string' ? (parseAmount(value, decimals) ?? value) : value),
    z
      .number(phrase('validation.amount'))
      .min(0, phrase('validation.priceNegative'))
      .max(MAX_PRICE)
      .refine(
        (amount) => Math.abs(Number(amount.toFixed(decimals)) - amount) < 1e-9,
        phrase('validation.decimals', { decimals }),
      ),
  )
}

const PRICES = { 0: priceWith(0), 2: priceWith(2), 3: priceWith(3) }

/** An amount in this currency, also as typed text such as `49,90`. */
export function priceIn(currency: string): z.ZodType<number, TypedPrice> {
  return PRICES[decimalsOf(currency)]
}

/**
 * A price in a request. A route's schema does not know the salon's currency, so this refuses only what fits none,
 * and leaves text as it was typed. The operation then reads it with `priceIn`.
 */
export const typedPrice = z
  .union([z.number().meta({ minimum: 0, maximum: MAX_PRICE }), z.string()], phrase('validation.amount'))
  .superRefine((value, context) => {
    const [issue] = PRICES[3].safeParse(value, { error: issuePhrase }).error?.issues ?? []
    if (issue) context.addIssue(issue.message)
  })
