import fc from 'fast-check'
import { formatNumber } from '@/lib/platform/i18n/format'
import { LOCALES } from '@/lib/platform/i18n/locales'
import { parseAmount } from './parse-amount'
import { priceIn } from './schemas'

it.each([
  ['49,90', 49.9],
  ['49.9', 49.9],
  [' 0 ', 0],
  ['1.200', 1200],
  ['1.200,50 €', 1200.5],
  ['€1,200.50', 1200.5],
  ['1 200', 1200],
  ['٤٩٫٩٠', 49.9],
  ['-5', -5],
])('reads %s as %d', (text, amount) => expect(parseAmount(text, 2)).toBe(amount))

it.each(['', 'abc', '49 euros', '1.2.3', '1,200,50', '1e3', '4 9', '€'])('refuses "%s"', (text) =>
  expect(parseAmount(text, 2)).toBeUndefined(),
)

it('reads what each language writes', () => {
  fc.assert(
    fc.property(fc.nat(100_000_000), fc.constantFrom(...LOCALES), (cents, locale) => {
      fc.pre(cents % 100 !== 0)
      expect(parseAmount(formatNumber(cents / 100, locale), 2)).toBe(cents / 100)
    }),
    { seed: 1 },
  )
})

it.each([
  ['12.500', 'KWD', 12.5],
  ['12,500', 'KWD', 12.5],
  ['١٢٫٥٠٠', 'KWD', 12.5],
  ['0.125', 'KWD', 0.125],
  ['1,250.750', 'KWD', 1250.75],
  ['1 200', 'KWD', 1200],
  ['12.5005', 'KWD', undefined],
  ['12.500', 'TRY', 12_500],
  ['1.299', 'EUR', 1299],
  ['49,905', 'EUR', undefined],
  ['49.905', 'EUR', undefined],
  ['0,125', 'EUR', undefined],
  [49.905, 'EUR', undefined],
  ['12,345', 'JPY', 12_345],
  ['49.90', 'JPY', undefined],
])('the price %s in %s is %s', (typed, currency, amount) => {
  expect(priceIn(currency).safeParse(typed).data).toBe(amount)
})
