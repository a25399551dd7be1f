import { lowestPrice } from './offers'
import { menuRows, variantLabel } from './rows'

const line = (id, price, changes) => ({ id, price, priceKind: 'fixed', addOnTo: [], groupId: 1, ...changes })

it.each([
  ['Föhnen kurz', 'Föhnen', 'kurz'],
  ['Blow-dry, short', 'Blow-dry', 'short'],
  ['تصفيف، قصير', 'تصفيف', 'قصير'],
  ['Kısa fön', 'Fön', 'Kısa'],
  ['Föhnen (lang)', 'Föhnen', 'lang'],
  ['Föhnen – lang', 'Föhnen', 'lang'],
  ['Langes Haar', 'Föhnen', 'Langes Haar'],
  ['Föhnen', 'Föhnen', 'Föhnen'],
])('labels %s under %s as %s', (name, heading, label) => {
  expect(variantLabel({ name: { de: name }, heading: { de: heading } }, 'de')).toBe(label)
})

it('puts the variants of a heading in one row, within their category', () => {
  const heading = { de: 'Föhnen' }
  const lines = [
    line(1, 20, { heading }),
    line(2, 10),
    line(3, 30, { heading }),
    line(4, 30, { heading, groupId: 2 }),
  ]
  expect(menuRows(lines).map((row) => row.map(({ id }) => id))).toEqual([[1, 3], [2], [4]])
})

it("takes a category's lowest price from no add-on, and from nothing free or on request", () => {
  const others = [line(2, 5, { addOnTo: [1] }), line(3, 0, { priceKind: 'on-request' }), line(4, 0)]
  expect(lowestPrice([line(1, 45, { priceKind: 'from' }), ...others])).toBe(45)
  expect(lowestPrice(others)).toBeNull()
})
