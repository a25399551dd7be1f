import { dateInWeeks } from './date-in-weeks'

it.each([
  ['from a visit today', '2027-03-01', '2027-03-29'],
  ['from a visit still to come', '2027-03-10', '2027-04-07'],
  ['from a visit some days ago', '2027-02-25', '2027-03-25'],
  ["from an old visit's latest weekday", '2026-11-05', '2027-03-25'],
])('counts four weeks %s', (_, visit, expected) => {
  expect(dateInWeeks(visit, 4, '2027-03-01')).toBe(expected)
})
