import { sampleZone, toInstant, toWallClock } from './wall-clock'

test.each([
  ['2027-03-27', '10:00', 'Europe/Berlin', '2027-03-27T09:00Z'],
  ['2027-03-28', '10:00', 'Europe/Berlin', '2027-03-28T08:00Z'],
  ['2027-10-30', '10:00', 'Europe/Berlin', '2027-10-30T08:00Z'],
  ['2027-10-31', '10:00', 'Europe/Berlin', '2027-10-31T09:00Z'],
  ['2027-07-06', '01:00', 'Asia/Dubai', '2027-07-05T21:00Z'],
  ['2027-07-06', '23:00', 'America/St_Johns', '2027-07-07T01:30Z'],
  ['2027-07-06', '10:00', 'UTC', '2027-07-06T10:00Z'],
])('%s %s in %s is %s, and back', (date, time, zone, utc) => {
  expect(toInstant(date, time, zone)).toBe(Date.parse(utc))
  expect(toWallClock(Date.parse(utc), zone)).toEqual({ date, time })
})

test('a repeated time means its first occurrence', () => {
  expect(toInstant('2027-10-31', '02:30', 'Europe/Berlin')).toBe(Date.parse('2027-10-31T00:30Z'))
  expect(toInstant('2027-11-07', '01:30', 'America/New_York')).toBe(Date.parse('2027-11-07T05:30Z'))
})

test('a skipped time gives the instant of the change', () => {
  expect(toInstant('2027-03-28', '02:30', 'Europe/Berlin')).toBe(Date.parse('2027-03-28T01:00Z'))
  expect(toInstant('2027-03-28', '00:00', 'Asia/Beirut')).toBe(Date.parse('2027-03-27T22:00Z'))
})

test('24:00 is the next midnight', () => {
  expect(toInstant('2027-10-31', '24:00', 'Europe/Berlin')).toBe(Date.parse('2027-10-31T23:00Z'))
})

test('an unknown zone is an error', () => {
  expect(() => toInstant('2027-07-06', '10:00', 'Europe/Atlantis')).toThrow('Europe/Atlantis')
})

it('samples a zone in every season, so that Lagos differs from Berlin even in winter', () => {
  const offsets = (zone) => sampleZone(zone, Date.parse('2027-03-01T08:00:00Z')).map(({ offset }) => offset)
  expect(offsets('Europe/Berlin')).toEqual([60, 120, 120, 60])
  expect(offsets('Africa/Lagos')).toEqual([60, 60, 60, 60])
})
