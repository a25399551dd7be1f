import { foldedTimes, isFoldable, markedTimes } from './marked-times'

it('marks the recommended times, unless all or none are', () => {
  const marked = (recommended) => markedTimes({ availableSlots: ['10:00', '10:30'], recommended })
  expect([['10:00'], ['10:00', '10:30'], []].map(marked)).toEqual([['10:00'], [], []])
})

it.each([
  [13, 5, true],
  [12, 5, false],
  [20, 0, false],
  [20, 17, false],
])('of %i times with %i marked, the others are folded away: %s', (count, marked, folds) => {
  expect(isFoldable(Array(count).fill('10:00'), Array(marked).fill('10:00'))).toBe(folds)
})

it('a folded list shows a time in each part of the day that has one', () => {
  expect(foldedTimes(['10:00', '10:30', '14:00', '14:30', '15:00'], ['14:30'])).toEqual(['10:00', '14:30'])
})
