import fc from 'fast-check'
import { newVisit } from './arrange-visit'
import { lineMills, visitMills } from './prices'

function service(id, price, duration, changes = {}) {
  const rest = { groupId: 1, name: {}, isLine: true, priceKind: 'fixed', cleanupMinutes: 0, processing: null }
  return { id, price, duration, addOnTo: [], ...rest, ...changes }
}

const layout = (services, ids, combinations = []) =>
  newVisit({ services, combinations, currency: 'EUR' }, ids).map((line) => [
    line.serviceId,
    line.cleanupMinutes,
    line.joinsPrevious,
  ])

it("runs a category's lines back to back, with the longest clean-up at the end and the add-on last", () => {
  const services = [
    service(1, 39, 10, { cleanupMinutes: 15 }),
    service(2, 12, 15, { groupId: 2, cleanupMinutes: 5 }),
    service(3, 69, 20, { cleanupMinutes: 10 }),
    service(4, 10, 10, { groupId: 3, addOnTo: [3] }),
  ]
  expect(layout(services, [4, 1, 2, 3])).toEqual([
    [1, 0, false],
    [3, 0, true],
    [4, 15, true],
    [2, 5, false],
  ])
})

it('keeps a clean-up between services with pages, unless they are combined', () => {
  const pages = [1, 2].map((id) => service(id, 50, 30, { isLine: false, cleanupMinutes: 10 }))
  expect(layout(pages, [1, 2])).toEqual([
    [1, 10, false],
    [2, 10, false],
  ])
  const both = { id: 1, serviceIds: [1, 2], pick: null, price: 90, duration: null }
  expect(layout(pages, [1, 2], [both])).toEqual([
    [1, 0, false],
    [2, 10, true],
  ])
})

/** The least that these services can cost, in cents, by trying every group for the first of them. */
function leastCents(list, [first, ...rest]) {
  if (first === undefined) return 0
  const costs = [Math.round(list.services[first].price * 100) + leastCents(list, rest)]
  for (let chosen = 0; chosen < 2 ** rest.length; chosen++) {
    const group = [first, ...rest.filter((_, index) => chosen & (1 << index))]
    for (const { serviceIds, pick, price } of list.combinations) {
      const isWhole = group.length === (pick ?? serviceIds.length) && new Set(group).size === group.length
      if (!isWhole || !group.every((id) => serviceIds.includes(id))) continue
      costs.push(
        Math.round(price * 100) +
          leastCents(
            list,
            rest.filter((_, index) => !(chosen & (1 << index))),
          ),
      )
    }
  }
  return Math.min(...costs)
}

it('finds the cheapest combinations in any order, and their lines add up to their price and length', () => {
  const euros = (max) => fc.integer({ min: 0, max: max * 100 }).map((cents) => cents / 100)
  const anyId = fc.integer({ min: 0, max: 5 })
  const combination = fc.record({
    serviceIds: fc.uniqueArray(anyId, { minLength: 2 }),
    pick: fc.constantFrom(null, 2, 3),
    price: euros(120),
    duration: fc.option(fc.integer({ min: 60, max: 120 })),
  })
  const prices = fc.array(euros(90), { minLength: 6, maxLength: 6 })
  let combinedVisits = 0
  fc.assert(
    fc.property(
      prices,
      fc.array(combination, { maxLength: 5 }),
      fc.array(anyId, { minLength: 1, maxLength: 8 }),
      (each, offers, ids) => {
        const list = {
          services: each.map((price, id) => service(id, price, 10 + 5 * id)),
          combinations: offers.map((offer, id) => ({ ...offer, id })),
          currency: 'EUR',
        }
        const lines = newVisit(list, ids)
        expect(visitMills(lines)).toBe(leastCents(list, ids) * 10)
        const figures = (visit) =>
          visit.map((line) => [line.serviceId, lineMills(line), line.duration]).sort()
        expect(figures(newVisit(list, ids.toReversed()))).toEqual(figures(lines))
        for (const { combinationId, combinationGroup } of lines.filter(
          (line) => line.combinationId !== null,
        )) {
          const parts = lines.filter((line) => line.combinationGroup === combinationGroup)
          const { price, duration } = list.combinations[combinationId]
          const listed = parts.reduce((sum, { serviceId }) => sum + list.services[serviceId].duration, 0)
          expect(visitMills(parts)).toBe(Math.round(price * 1000))
          expect(parts.reduce((sum, line) => sum + line.duration, 0)).toBe(duration ?? listed)
          expect(parts.filter((line) => lineMills(line) % 10 !== 0)).toEqual([])
        }
        if (lines.some((line) => line.combinationId !== null)) combinedVisits++
      },
    ),
    { seed: 15, numRuns: 400 },
  )
  expect(combinedVisits).toBeGreaterThan(100)
})
