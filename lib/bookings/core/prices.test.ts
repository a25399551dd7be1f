import { chargedMills, discountedMills, listMills, priceKindOf, savedMills, visitMills } from './prices'

const combined = { listPriceMills: 240_000, combinationShareMills: 220_000 }
const inCourse = { ...combined, courseShareMills: 210_000 }
const agreed = { ...inCourse, agreedPriceMills: 150_000 }
const listed = { listPriceMills: 49_000 }

it("ranks an agreed price over a course's share, that over a combination's, and that over the list", () => {
  expect([agreed, inCourse, combined, listed].map((line) => visitMills([line]))).toEqual([
    150_000, 210_000, 220_000, 49_000,
  ])
  expect(visitMills([{ ...inCourse, agreedPriceMills: 0 }])).toBe(0)
})

it("shows a stranger the list's combinations, and nothing of the client's own", () => {
  expect(listMills([agreed, listed])).toBe(269_000)
})

it('counts a saving only where the combination sets the price', () => {
  expect(savedMills([combined, inCourse, agreed, listed])).toBe(20_000)
})

it("spares an agreed price a member's discount", () => {
  expect(discountedMills([agreed, listed], 40, 'EUR')).toBe(179_400)
})

it('charges nothing for a prepaid line, unless a price was agreed for it', () => {
  expect(chargedMills([{ ...inCourse, isPrepaid: true }, listed], 0, 'EUR')).toBe(49_000)
  expect(chargedMills([{ ...agreed, isPrepaid: true }], 0, 'EUR')).toBe(150_000)
})

it('keeps a total open until each open line has a price of its own', () => {
  const from = { ...listed, priceKind: 'from' }
  const onRequest = { listPriceMills: 0, priceKind: 'on-request' }
  expect(priceKindOf([listed, from])).toBe('from')
  expect(priceKindOf([from, onRequest])).toBe('on-request')
  expect(priceKindOf([listed, { ...from, agreedPriceMills: 60_000 }])).toBe('fixed')
})

it.each([
  [49_000, 40, 'EUR', 29_400],
  [20, 40, 'EUR', 10],
  [12_345, 40, 'KWD', 7407],
  [999_000, 40, 'JPY', 599_000],
  [12_345, 0, 'EUR', 12_345],
])('%d mills less %d percent in %s are %d', (listPriceMills, percent, currency, left) => {
  expect(discountedMills([{ listPriceMills }], percent, currency)).toBe(left)
})
