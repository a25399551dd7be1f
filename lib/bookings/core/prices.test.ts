import { listCents, visitCents, visitPrice } from './prices'

const inCourse = { listPriceCents: 24_000, courseShareCents: 21_000 }

it("charges a course's share instead of the list price, and shows a guest the list price", () => {
  const lines = [inCourse, { listPriceCents: 4900, courseShareCents: null }]
  expect([visitCents(lines), listCents(lines)]).toEqual([25_900, 28_900])
  expect(visitCents([{ ...inCourse, courseShareCents: 0 }])).toBe(0)
})

it('takes the discount off the whole visit, and rounds once', () => {
  expect([visitPrice([{ price: 49 }, { price: 49 }]), visitPrice([{ price: 49 }], 40)]).toEqual([98, 29.4])
  expect(visitPrice([{ price: 0.01 }, { price: 0.01 }], 40)).toBe(0.01)
})
