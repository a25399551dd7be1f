import fc from 'fast-check'
import { shareOf, shortInterval } from './places'

it('the shares differ by a cent at most and add up to the course price', () => {
  const property = fc.property(fc.nat(100_000_000), fc.integer({ min: 2, max: 30 }), (cents, count) => {
    const shares = Array.from({ length: count }, (_, index) => shareOf(cents, count, index + 1))
    expect(shares.reduce((sum, share) => sum + share)).toBe(cents)
    expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1)
  })
  fc.assert(property, { seed: 1 })
})

it('an interval is short on either side, and exactly the minimum is not', () => {
  const places = [{ minDays: 28, otherDates: ['2027-03-01', '2027-05-03'] }]
  expect(shortInterval(places, '2027-03-28')).toEqual({ days: 27, minDays: 28 })
  expect(shortInterval(places, '2027-03-29')).toBeUndefined()
  expect(shortInterval(places, '2027-04-06')).toEqual({ days: 27, minDays: 28 })
  expect(shortInterval([{ minDays: 28, otherDates: [] }], '2027-03-01')).toBeUndefined()
})
