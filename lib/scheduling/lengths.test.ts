import { attendedTimes, visitMinutes } from './lengths'

it('counts the clean-up between lines, but not the last', () => {
  const facial = { duration: 60, cleanupMinutes: 10 }
  expect([[], [facial], [facial, facial]].map(visitMinutes)).toEqual([0, 60, 130])
})

it.each([
  [110, ['0-30', '75-120']],
  [50, ['0-30', '50-60']],
  [20, ['0-30']],
])('ends processing with a line of %i minutes at the latest', (duration, expected) => {
  const colour = { duration, cleanupMinutes: 10, processingAfter: 30, processingMinutes: 45 }
  expect(attendedTimes(colour, 0, 1).map(({ start, end }) => `${start}-${end}`)).toEqual(expected)
})
