import fc from 'fast-check'
import { addDays, daysBetween, weekdayOf } from '@/lib/platform/time/dates'
import { habitOf, nextDay } from './habit'

const MONDAY = '2027-03-01'
const on = (days, time) => ({ date: addDays(MONDAY, days), time })

it('her habit is her most frequent weekday and her hour on it, else her latest visit', () => {
  const history = [on(3, '10:00'), on(1, '17:00'), on(-6, '17:00'), on(-13, '10:00'), on(-14, '10:00')]
  expect(habitOf(history)).toEqual({ weekday: 2, time: '17:00' })
  expect(habitOf([on(3, '10:00'), on(1, '17:00')])).toEqual({ weekday: 4, time: '10:00' })
  expect(habitOf([])).toBeNull()
})

it('her weekday is taken a week later where the nearer one is under the minimum', () => {
  const sunday = { recommendedDays: 28, weekday: 0 }
  expect(nextDay(MONDAY, MONDAY, { ...sunday, minDays: 21 }).aim).toBe('2027-03-28')
  expect(nextDay(MONDAY, MONDAY, { ...sunday, minDays: 28 }).aim).toBe('2027-04-04')
})

it('the day aimed for is never too soon, and within a week of the recommended one', () => {
  const between = (min, max) => fc.integer({ min, max })
  const property = fc.property(
    between(1, 60),
    between(0, 60),
    between(0, 6),
    between(-90, 90),
    (minDays, extra, weekday, offset) => {
      const recommendedDays = minDays + extra
      const from = addDays(MONDAY, offset)
      const { aim } = nextDay(MONDAY, from, { minDays, recommendedDays, weekday })
      const days = daysBetween(MONDAY, aim)
      expect(days).toBeGreaterThanOrEqual(Math.max(minDays, offset))
      expect(Math.abs(days - Math.max(recommendedDays, offset))).toBeLessThan(recommendedDays < 7 ? 1 : 7)
      if (recommendedDays >= 7) expect(weekdayOf(aim)).toBe(weekday)
    },
  )
  fc.assert(property, { seed: 1 })
})
