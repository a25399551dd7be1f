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
  ['65-95', 65, 'from'],
  ['65 € – 95 €', 65, 'from'],
  ['45,-', 45, 'fixed'],
  ['ab 45,– €', 45, 'from'],
  ['auf Anfrage', 0, 'on-request'],
])('reads the price %s', (text, price, priceKind) => {
  expect(wordedPriceIn('EUR').parse(text)).toEqual({ price, priceKind })
})

it.each(['', 'ab', 'about 45', '-5', '95-65', '45-50-55', '49,905'])('refuses the price "%s"', (text) => {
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

it.each([
  [{ serviceIds: [1, 2], pick: null, price: 45 }, 9, 9],
  [{ serviceIds: [1, 2, 3, 4], pick: 3, price: 69 }, 14, 24],
  [{ serviceIds: [1, 2], pick: null, price: 60 }, 0, 0],
])('finds that %j saves from %d to %d', (combination, least, most) => {
  const lines = [25, 29, 29, 35].map((price, index) => ({ id: index + 1, price, priceKind: 'fixed' }))
  expect(savingOf(combination, lines)).toEqual({ least, most })
})
