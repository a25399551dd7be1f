import { groupHours } from './group-hours'

const DAY = [{ start: '10:00', end: '20:00' }]
const SPLIT = [
  { start: '09:00', end: '12:00' },
  { start: '13:00', end: '16:00' },
]

it('joins days across the weekend', () => {
  expect(groupHours([DAY, DAY, DAY, DAY, DAY, [], DAY])).toEqual([
    { from: 6, to: 4, hours: '10:00–20:00' },
    { from: 5, to: 5, hours: '' },
  ])
})

it('starts a usual week on Monday and shows breaks', () => {
  expect(groupHours([[], DAY, DAY, DAY, DAY, DAY, SPLIT])).toEqual([
    { from: 1, to: 5, hours: '10:00–20:00' },
    { from: 6, to: 6, hours: '09:00–12:00, 13:00–16:00' },
    { from: 0, to: 0, hours: '' },
  ])
})

it('makes one line of seven equal days', () => {
  expect(groupHours(Array(7).fill(DAY))).toEqual([{ from: 1, to: 0, hours: '10:00–20:00' }])
})
