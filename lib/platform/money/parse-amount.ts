import { cleanLine, latinDigits } from '@/lib/platform/text/clean'

// A point, comma or space before exactly three digits groups thousands, since no price has three decimals.
const AMOUNT = /^(-?)(\d+|[1-9]\d{0,2}([., ])\d{3}(?:\3\d{3})*)(?:([.,])(\d{1,2}))?$/

/** Reads `49,90`, `49.90`, `1.200,50 €` and Arabic digits. Anything else gives undefined. */
export function parseAmount(text: string): number | undefined {
  const plain = latinDigits(cleanLine(text))
    .replaceAll('٫', '.')
    .replace(/[٬،]/g, ',')
    .replace(/^\p{Sc} ?| ?\p{Sc}$/u, '')
  const [, sign, whole, groupMark, decimalMark, decimals = '0'] = AMOUNT.exec(plain) ?? []
  if (!whole || (groupMark && groupMark === decimalMark)) return undefined
  return Number(`${sign}${whole.replace(/\D/g, '')}.${decimals}`)
}
