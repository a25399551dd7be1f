import { discountedMills, listMills, visitMills, visitPrice } from './prices'

const inCourse = { listPriceMills: 240_000, courseShareMills: 210_000 }

it("charges a course's share instead of the list price, and shows a guest the list price", () => {
  const lines = [inCourse, { listPriceMills: 49_000, courseShareMills: null }]
  expect([visitMills(lines), listMills(lines)]).toEqual([259_000, 289_000])
  expect(visitMills([{ ...inCourse, courseShareMills: 0 }])).toBe(0)
})

it('adds up the prices on a screen exactly', () => {
  expect(visitPrice([{ price: 0.1 }, { price: 0.2 }])).toBe(0.3)
})

it.each([
  [49_000, 40, 'EUR', 29_400],
  [20, 40, 'EUR', 10],
  [12_345, 40, 'KWD', 7407],
  [999_000, 40, 'JPY', 599_000],
  [12_345, 0, 'EUR', 12_345],
])('%d mills less %d percent in %s are %d', (mills, percent, currency, left) => {
  expect(discountedMills(mills, percent, currency)).toBe(left)
})
