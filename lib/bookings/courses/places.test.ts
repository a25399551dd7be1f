import fc from 'fast-check'
import { shareOf } from './places'

it.each([
  ['EUR', 10],
  ['KWD', 1],
  ['JPY', 1000],
])('shares in %s differ by %d mills at most and add up to the course price', (currency, coin) => {
  const property = fc.property(fc.nat(100_000_000), fc.integer({ min: 2, max: 30 }), (mills, count) => {
    const shares = Array.from({ length: count }, (_, index) => shareOf(mills, count, index + 1, currency))
    expect(shares.reduce((sum, share) => sum + share)).toBe(mills)
    expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(coin)
    expect(shares.filter((share) => share % coin !== 0)).toHaveLength(mills % coin === 0 ? 0 : 1)
  })
  fc.assert(property, { seed: 1 })
})
