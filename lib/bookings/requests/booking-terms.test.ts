import { DEFAULT_SETTINGS } from '@/lib/salon/settings/settings'
import { fallbackTimes, firstOpenDay } from './booking-terms'

const terms = { ...DEFAULT_SETTINGS, specialHours: [], holidays: ['2027-03-08'] }
const now = { date: '2027-03-01', time: '17:00' }

it('falls back on every hour from 10:00 to 19:00, and today on the later ones', () => {
  expect(fallbackTimes(terms, '2027-03-02', now).join(' ')).toBe(
    '10:00 11:00 12:00 13:00 14:00 15:00 16:00 17:00 18:00 19:00',
  )
  expect(fallbackTimes(terms, '2027-03-01', now)).toEqual(['18:00', '19:00'])
})

it.each(['2027-02-28', '2027-03-05', '2027-03-08'])(
  'offers nothing on %s, which is past or closed',
  (date) => {
    expect(fallbackTimes(terms, date, now)).toEqual([])
  },
)

it('finds the first open day within the horizon', () => {
  const thursdayNight = { date: '2027-03-04', time: '19:30' }
  expect(firstOpenDay(terms, thursdayNight)).toBe('2027-03-06')
  expect(firstOpenDay({ ...terms, horizonDays: 1 }, thursdayNight)).toBeNull()
})

it('falls back on the hours of a late evening, also while it lasts', () => {
  const late = { ...terms, openingHours: Array(7).fill([{ start: '22:00', end: '02:00' }]) }
  expect(fallbackTimes(late, '2027-03-02', now)).toEqual(['22:00', '23:00', '24:00', '25:00'])
  const afterMidnight = { date: '2027-03-03', time: '00:15' }
  expect(firstOpenDay(late, afterMidnight)).toBe('2027-03-02')
  expect(fallbackTimes(late, '2027-03-02', afterMidnight)).toEqual(['25:00'])
})
