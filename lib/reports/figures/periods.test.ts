import { presetPeriods } from '@/components/admin/reports/figures/presets'
import { lengthOf, periodBefore, stepFor, stepsBefore, stepsOf } from './periods'

const period = (text) => ({ from: text.slice(0, 10), to: text.slice(11) })

it.each([
  ['2028-03-01 2028-03-31', '2028-02-01 2028-02-29'],
  ['2027-01-01 2027-01-31', '2026-12-01 2026-12-31'],
  ['2027-03-01 2027-03-30', '2027-01-30 2027-02-28'],
  ['2027-03-28 2027-03-28', '2027-03-27 2027-03-27'],
])('%s is compared with %s', (current, before) => {
  expect(periodBefore(period(current))).toEqual(period(before))
})

it('cuts the first and last week to the period, and compares each with as many days', () => {
  const spring = period('2027-03-03 2027-05-04')
  expect(stepFor(spring)).toBe('week')
  const [steps, before] = [stepsOf(spring, 'week'), stepsBefore(spring, 'week')]
  expect([steps[0], steps.at(-1)]).toEqual(['2027-03-03 2027-03-07', '2027-05-03 2027-05-04'].map(period))
  expect(before.map(lengthOf)).toEqual(steps.map(lengthOf))
  expect({ from: before[0].from, to: before.at(-1).to }).toEqual(periodBefore(spring))
})

it('a Sunday in January belongs to the week before, and last month to last year', () => {
  expect(presetPeriods('2027-01-03')).toMatchObject({
    thisWeek: period('2026-12-28 2027-01-03'),
    lastMonth: period('2026-12-01 2026-12-31'),
    last90Days: period('2026-10-06 2027-01-03'),
  })
})
