import { addDays, daysBetween, eachDate, isValidDate, toMinutes, toTime, weekdayOf } from './dates'

test.each(['2027-02-28', '2028-02-29', '9999-12-31'])('%s is a date', (text) => {
  expect(isValidDate(text)).toBe(true)
})

test.each(['2027-02-30', '2027-02-29', '2027-13-01', '2027-00-10', '2027-1-1', '2027-01-01T00:00', ''])(
  '"%s" is not a date',
  (text) => {
    expect(isValidDate(text)).toBe(false)
  },
)

test('counts days across years, leap days and clock changes', () => {
  expect(addDays('2027-12-31', 1)).toBe('2028-01-01')
  expect(addDays('2028-03-01', -1)).toBe('2028-02-29')
  expect(daysBetween('2027-03-27', '2027-03-29')).toBe(2)
  expect(daysBetween('2027-11-01', '2027-10-30')).toBe(-2)
})

test('a span includes both ends and is empty when reversed', () => {
  expect(eachDate('2027-10-30', '2027-11-01')).toEqual(['2027-10-30', '2027-10-31', '2027-11-01'])
  expect(eachDate('2027-10-30', '2027-10-20')).toEqual([])
})

test('the week begins on Sunday', () => {
  expect(['2027-07-04', '2027-07-09'].map(weekdayOf)).toEqual([0, 5])
})

test('converts times up to the end of the day', () => {
  expect(['00:00', '09:05', '24:00'].map(toMinutes)).toEqual([0, 545, 1440])
  expect([0, 545, 1440].map(toTime)).toEqual(['00:00', '09:05', '24:00'])
})
