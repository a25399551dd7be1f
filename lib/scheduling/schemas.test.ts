import { dayRanges, weeklyHours } from './schemas'

const day = (...spans) => spans.map((span) => ({ start: span.split('-')[0], end: span.split('-')[1] }))

it.each([
  [['9-18'], ['09:00-18:00']],
  [['930-1815'], ['09:30-18:15']],
  [['9.30-١٨:٠٠'], ['09:30-18:00']],
  [['20-2'], ['20:00-02:00']],
  [['20-0'], ['20:00-24:00']],
  [
    ['14-18', '9-14'],
    ['09:00-14:00', '14:00-18:00'],
  ],
])('reads %j', (typed, stored) => {
  expect(dayRanges.parse(day(...typed))).toEqual(day(...stored))
})

it.each([
  [['18-9'], expect.stringContaining('hours.endTooEarly')],
  [['9-9'], expect.stringContaining('hours.endTooEarly')],
  [['9-25'], 'validation.time'],
  [['noon-18'], 'validation.time'],
  [['12-18', '9-13'], 'hours.overlap'],
  [['20-2', '22-23'], 'hours.overlap'],
])('refuses %j', (typed, message) => {
  expect(dayRanges.safeParse(day(...typed)).error.issues[0].message).toEqual(message)
})

it('wants seven days', () => {
  expect(weeklyHours.safeParse(Array(7).fill([])).success).toBe(true)
  expect(weeklyHours.safeParse(Array(6).fill([])).success).toBe(false)
})
