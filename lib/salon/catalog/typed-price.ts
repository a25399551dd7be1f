import { z } from 'zod'
import { formatNumber } from '@/lib/platform/i18n/format'
import type { Locale } from '@/lib/platform/i18n/locales'
import { amountDigits } from '@/lib/platform/money/mills'
import { priceIn } from '@/lib/platform/money/schemas'
import { cleanLine } from '@/lib/platform/text/clean'
import { issuePhrase } from '@/lib/platform/validation/issue-phrase'
import type { PriceKind } from './price-kinds'

export interface KindOfPrice {
  price: number
  priceKind: PriceKind
}

const FREE = /^(free|kostenlos|gratis|ücretsiz|مجان\S*)$/iu
const ON_REQUEST =
  /^(\?|(price )?on request|(preis )?(auf|nach) (anfrage|absprache)|talep üzerine|عند الطلب)$/iu
const FROM = /^(from|ab|(ابتداء\S* )?من) ?| ?(\+|ve üzeri|['’]?[dt][ae]n( itibaren)?)$/iu
const RANGE = /^([^-–]+?) ?(?:[-–]|bis|to) ?(\P{Nd}?\p{Nd}[^-–]*)$/u
const NO_CENTS = /[.,][-–]+(?= ?\p{Sc}?$)/u

/** The lower end of a range such as `65-95`, if the text is one. */
function lowerEnd(text: string, currency: string): number | undefined {
  const [low, high] =
    RANGE.exec(text)
      ?.slice(1)
      .map((end) => priceIn(currency).safeParse(end).data) ?? []
  return low !== undefined && high !== undefined && low < high ? low : undefined
}

function readPrice(typed: string, currency: string, context: z.RefinementCtx): KindOfPrice {
  const text = cleanLine(typed).replace(NO_CENTS, '')
  if (FREE.test(text)) return { price: 0, priceKind: 'fixed' }
  if (ON_REQUEST.test(text)) return { price: 0, priceKind: 'on-request' }
  const least = lowerEnd(text, currency)
  if (least !== undefined) return { price: least, priceKind: 'from' }
  const { data: price = 0, error } = priceIn(currency).safeParse(text.replace(FROM, ''), {
    error: issuePhrase,
  })
  for (const { message } of error?.issues ?? []) context.addIssue(message)
  return { price, priceKind: FROM.test(text) ? 'from' : 'fixed' }
}

/** A price as price lists write it in any of the four languages, such as `49,90`, `ab 45`, `free` or `on request`. */
export function wordedPriceIn(currency: string): z.ZodType<KindOfPrice, string> {
  return z.string().transform((typed, context) => readPrice(typed, currency, context))
}

/** The price of a new line, where a leading plus, as in `+10`, marks an add-on. */
export function newPriceIn(currency: string): z.ZodType<KindOfPrice & { isAddOn: boolean }, string> {
  return z.string().transform((typed, context) => {
    const text = cleanLine(typed)
    return { ...readPrice(text.replace(/^\+/, ''), currency, context), isAddOn: text.startsWith('+') }
  })
}

/** An amount as it stands in a field: without the currency, and without decimals if it is whole. */
export function amountText(amount: number, currency: string, locale: Locale): string {
  const decimalMark = formatNumber(0.5, locale).replace(/\d/g, '')
  return Number.isInteger(amount) ? String(amount) : amountDigits(amount, currency).replace('.', decimalMark)
}
