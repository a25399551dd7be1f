import { retentionLimit } from './retention'

it.each([
  [12, '2027-03-01T08:00:00Z', '2026-02-28T23:00:00.000Z'],
  [3, '2027-05-31T08:00:00Z', '2027-02-27T23:00:00.000Z'],
  [6, '2027-12-31T23:30:00Z', '2027-06-30T22:00:00.000Z'],
])('%i months before %s begins at midnight in Berlin, %s', (months, now, limit) => {
  expect(retentionLimit(months, new Date(now), 'Europe/Berlin').toISOString()).toBe(limit)
})
