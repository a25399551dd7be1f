import { markedTimes } from './marked-times'

it('marks the recommended times, unless all or none are', () => {
  const marked = (recommended) => markedTimes({ availableSlots: ['10:00', '10:30'], recommended })
  expect([['10:00'], ['10:00', '10:30'], []].map(marked)).toEqual([['10:00'], [], []])
})
