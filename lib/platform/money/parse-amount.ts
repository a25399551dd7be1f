import { cleanLine, latinDigits } from '@/lib/platform/text/clean'

const AMOUNT = /^(-?)(\d+|[1-9]\d{0,2}([., ])\d{3}(?:\3\d{3})*)(?:([.,])(\d{1,3}))?$/
/** Matches amounts such as 1.200, which is twelve hundred, or one and a fifth with three decimals. */
export const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/
/** 1.200 and 12.500 read as thousands. 49,905 is more likely 49,90 with a digit too many. */
const LIKELY_THOUSANDS = /^\d[.,]|0$/

/**
 * Reads `49,90`, `49.90`, `1.200,50 €` and Arabic digits. Anything else gives undefined. In `12.500`, the mark
 * begins the decimals if the currency has three, and otherwise groups thousands.
 */
export function parseAmount(text: string, currencyDecimals: number): number | undefined {
  const plain = latinDigits(cleanLine(text))
    .replaceAll('٫', '.')
    .replace(/[٬،]/g, ',')
    .replace(/^\p{Sc} ?| ?\p{Sc}$/u, '')
  if (EITHER_WAY.test(plain)) {
    const isThousands = currencyDecimals === 0 || (currencyDecimals === 2 && LIKELY_THOUSANDS.test(plain))
    return Number(plain.replace(/[.,]/, isThousands ? '' : '.'))
  }
  const [, sign, whole, groupMark, decimalMark, decimals = '0'] = AMOUNT.exec(plain) ?? []
  if (!whole || (groupMark && groupMark === decimalMark)) return undefined
  return Number(`${sign}${whole.replace(/\D/g, '')}.${decimals}`)
}
