import { savingOf } from './combination-saving'
import { repriced } from './reprice'
import { wordedPriceIn } from './typed-price'

it.each([
  ['49,90 €', 49.9, 'fixed'],
  ['0', 0, 'fixed'],
  ['Kostenlos', 0, 'fixed'],
  ['ab 45', 45, 'from'],
  ['From €45', 45, 'from'],
  ['من ٤٥', 45, 'from'],
  ['45 ve üzeri', 45, 'from'],
  ['45+', 45, 'from'],
  ['auf Anfrage', 0, 'on-request'],
])('reads the price %s', (text, price, priceKind) => {
  expect(wordedPriceIn('EUR').parse(text)).toEqual({ price, priceKind })
})

it.each(['', 'ab', 'about 45', '-5', '49,905'])('refuses the price "%s"', (text) => {
  expect(wordedPriceIn('EUR').safeParse(text).success).toBe(false)
})

it.each([
  [50, 10, 1, 'up', 55],
  [39, 5, 0.5, 'nearest', 41],
  [39, 5, 0.01, 'nearest', 40.95],
  [39, -10, 5, 'down', 35],
  [39, 1, 5, 'down', 39],
  [2, -10, 5, 'down', 2],
  [0, 10, 1, 'up', 0],
] as const)(
  'changes %d by %d%% in steps of %d, rounding %s, to %d',
  (price, percent, step, rounding, result) => {
    expect(repriced(price, { percent, step, rounding })).toBe(result)
  },
)

it('works out what a set saves, and the range for any three of four', () => {
  expect(savingOf({ price: 159, pick: null }, [39, 69, 79])).toEqual({ least: 28, most: 28 })
  expect(savingOf({ price: 69, pick: 3 }, [29, 35, 25, 29])).toEqual({ least: 14, most: 24 })
})
