import fc from 'fast-check'
import { formatNumber } from '@/lib/platform/i18n/format'
import { LOCALES } from '@/lib/platform/i18n/locales'
import { parseAmount } from './parse-amount'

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
])('reads %s as %d', (text, amount) => expect(parseAmount(text)).toBe(amount))

it.each(['', 'abc', '49 euros', '0,125', '1.2.3', '1,200,50', '1e3', '4 9', '€'])('refuses "%s"', (text) =>
  expect(parseAmount(text)).toBeUndefined(),
)

it('reads what each language writes', () => {
  fc.assert(
    fc.property(fc.nat(100_000_000), fc.constantFrom(...LOCALES), (cents, locale) => {
      expect(parseAmount(formatNumber(cents / 100, locale))).toBe(cents / 100)
    }),
    { seed: 1 },
  )
})
