import { visitMinutes } from './lengths'

it('counts the clean-up between lines, but not the last', () => {
  const facial = { duration: 60, cleanupMinutes: 10 }
  expect([[], [facial], [facial, facial]].map(visitMinutes)).toEqual([0, 60, 130])
})
