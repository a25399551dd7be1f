import { visitTotals } from './visit-totals'

const facial = { duration: 60, cleanupMinutes: 10, price: 49 }

it('counts the clean-up between treatments, but not the last', () => {
  expect(visitTotals([facial, facial], '10:00', 0)).toEqual({ endTime: '12:10', price: 98 })
})

it('takes the discount off, and goes past midnight', () => {
  expect(visitTotals([facial], '23:30', 40)).toEqual({ endTime: '00:30', price: 29.4 })
})
