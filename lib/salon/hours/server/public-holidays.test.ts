import { listFreeTimes } from '@/lib/scheduling/free-times'
import { planVisit } from '@/lib/scheduling/plan-visit'
import { aSalon, aLine } from '@/tests/support/schedule-builders'
import { holidayRegions, isHolidayRegion, isPublicHoliday, publicHolidays } from './public-holidays'

const daysOf = (region: string, month = '') =>
  publicHolidays(region, 2027, 'en')
    .map(({ date }) => date.slice(5))
    .filter((day) => day.startsWith(month))

test('Berlin has ten public holidays, and Christmas Eve is not one', () => {
  expect(daysOf('DE-BE').join(' ')).toBe('01-01 03-08 03-26 03-29 05-01 05-06 05-17 10-03 12-25 12-26')
})

test('8 March 2027 closes a salon in Berlin, but not in Bavaria', () => {
  const salonIn = (region: string) =>
    aSalon({ now: Date.parse('2027-03-01'), isHoliday: (date) => isPublicHoliday(region, date) })
  expect(listFreeTimes(salonIn('DE-BE'), [aLine()], '2027-03-08')).toEqual([])
  expect(planVisit(salonIn('DE-BE'), [aLine()], '2027-03-08', '14:00').conflicts).toEqual([
    { kind: 'holiday' },
  ])
  expect(listFreeTimes(salonIn('DE-BY'), [aLine()], '2027-03-08')).toHaveLength(19)
})

test.each(['AE', 'TR'])('Eid al-Fitr in %s has three days, without the evening before', (region) => {
  expect(daysOf(region, '03')).toEqual(['03-09', '03-10', '03-11'])
})

test.each([
  ['AE', '01-01 03-09 03-10 03-11 05-15 05-16 05-17 05-18 06-06 08-14 12-02 12-03'],
  ['BH', '01-01 03-09 03-10 03-11 05-01 05-16 05-17 05-18 06-06 06-14 06-15 08-14 12-16 12-17'],
  ['KW', '01-01 01-05 02-25 02-26 03-09 03-10 03-11 05-15 05-16 05-17 05-18 06-06 08-14 12-25'],
  ['OM', '01-05 01-11 03-08 03-09 03-10 03-11 05-15 05-16 05-17 05-18 06-06 08-14 11-20 11-21 12-25'],
  ['QA', '02-09 03-09 03-10 03-11 05-16 05-17 05-18 12-18'],
])('%s closes on %s in 2027', (region, days) => {
  expect(daysOf(region).join(' ')).toBe(days)
})

test('a holiday that begins in the afternoon leaves the day open', () => {
  expect(daysOf('IS', '12')).toEqual(['12-25', '12-26'])
})

test('a holiday on a 23-hour day counts', () => {
  expect(isPublicHoliday('DK', '2027-03-28')).toBe(true)
})

test('a holiday carries over into the new year', () => {
  expect(isPublicHoliday('AE', '2007-01-02')).toBe(true)
})

test('names follow the language', () => {
  expect(publicHolidays('DE-BE', 2027, 'de')[0]).toEqual({ date: '2027-01-01', name: 'Neujahr' })
  expect(publicHolidays('DE-BE', 2027, 'tr')[0]?.name).toBe('Yılbaşı')
  expect(publicHolidays('QA', 2027, 'ar').at(-1)?.name).toBe('اليوم الوطني')
})

test('the holidays of every German state have Arabic and Turkish names', () => {
  const states = holidayRegions('en').filter(({ code }) => code.startsWith('DE-'))
  const namesIn = (language) =>
    states.flatMap(({ code }) => publicHolidays(code, 2027, language).map(({ name }) => name))
  const english = namesIn('en')
  expect(states).toHaveLength(16)
  expect(namesIn('ar').filter((name) => /[a-z]/i.test(name))).toEqual([])
  expect(namesIn('tr').filter((name) => english.includes(name) || /\p{Script=Arabic}/u.test(name))).toEqual(
    [],
  )
})

test('no region, an unknown one and a far-off year have no holidays', () => {
  expect([daysOf(''), daysOf('DE-XX')]).toEqual([[], []])
  expect(['0000-01-01', '9999-01-01'].map((date) => isPublicHoliday('CN', date))).toEqual([false, false])
})

test('regions are countries and their states', () => {
  expect(holidayRegions('tr')).toContainEqual({ code: 'DE-BE', name: 'Almanya – Berlin' })
  expect(['AE', 'DE', 'DE-BE'].every(isHolidayRegion)).toBe(true)
  expect(['', 'de-be', 'DE-XX', 'XX', 'constructor'].some(isHolidayRegion)).toBe(false)
})
