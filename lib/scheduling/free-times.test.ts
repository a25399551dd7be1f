import { listFreeDays, listFreeTimes } from '@/lib/scheduling/free-times'
import type { Schedule } from '@/lib/scheduling/types'
import {
  aBlock,
  aClaim,
  aSalon,
  aTeamOf,
  aTherapist,
  aLine,
  at,
  everyDay,
  FRIDAY,
  TUESDAY,
} from '@/tests/support/schedule-builders'

const anHour = [aLine()]
const timesIn = (salon: Partial<Schedule>, visit = anHour) => listFreeTimes(aSalon(salon), visit, TUESDAY)
const lostTo = (salon: Partial<Schedule>, visit = anHour) =>
  timesIn({ ...salon, claims: [], blocks: [] }, visit).filter((time) => !timesIn(salon, visit).includes(time))

test('a booking at 14:00 takes 13:30, 14:00 and 14:30', () => {
  expect(lostTo({ claims: [aClaim('14:00-15:00')] })).toEqual(['13:30', '14:00', '14:30'])
})

test('a second therapist keeps those times free', () => {
  expect(lostTo({ therapists: aTeamOf(2), claims: [aClaim('14:00-15:00')] })).toEqual([])
})

test('a 180-minute service last starts at 17:00', () => {
  expect(timesIn({}, [aLine({ duration: 180 })]).at(-1)).toBe('17:00')
})

test('lines of 60 and 30 minutes last start at 18:30', () => {
  expect(timesIn({}, [aLine(), aLine({ duration: 30 })]).at(-1)).toBe('18:30')
})

describe('15 minutes of clean-up', () => {
  const visit = [aLine({ cleanupMinutes: 15 })]

  test('delay the next start to 11:30 and may run past closing', () => {
    const times = timesIn({ claims: [aClaim('10:00-11:15')] }, visit)
    expect([times[0], times.at(-1)]).toEqual(['11:30', '19:00'])
  })

  test('may run past the end of her day, but not into her break', () => {
    const therapists = [aTherapist({ shifts: everyDay('10:00-12:00', '13:00-14:00') })]
    expect(timesIn({ therapists }, visit)).toEqual(['10:00', '10:30', '13:00'])
  })

  test('may not run into a block', () => {
    expect(lostTo({ blocks: [aBlock('14:00-14:30')] }, visit)).toEqual(['13:00', '13:30', '14:00'])
  })

  test('may not run into a claim after midnight', () => {
    const claims = [aClaim('00:00-01:00', { start: at('24:00'), end: at('01:00', '2027-07-07') })]
    expect(lostTo({ openingHours: everyDay('00:00-24:00'), claims }, visit)).toEqual(['23:00', '23:30'])
  })
})

test('the grid starts anew with each opening range', () => {
  const openingHours = everyDay('09:45-11:15', '14:10-15:40')
  expect(timesIn({ openingHours })).toEqual(['09:45', '10:15', '14:10', '14:40'])
})

test('at 13:10Z with two hours of notice, guests get 17:30 first and staff 15:30', () => {
  const now = Date.parse('2027-07-06T13:10Z')
  expect(timesIn({ now })[0]).toBe('17:30')
  expect(listFreeTimes(aSalon({ now }), anHour, TUESDAY, { staff: true })[0]).toBe('15:30')
})

test('a Friday, a holiday and yesterday have no times', () => {
  expect(listFreeTimes(aSalon(), anHour, FRIDAY)).toEqual([])
  expect(timesIn({ isHoliday: (date) => date === TUESDAY })).toEqual([])
  expect(timesIn({ now: at('00:00', '2027-07-07') })).toEqual([])
})

test("the horizon counts from the salon's today and does not bind staff", () => {
  const salon = aSalon({ now: Date.parse('2027-07-04T22:30Z'), horizonDays: 1 })
  const counts = (staff: boolean) =>
    listFreeDays(salon, anHour, '2027-07-04', '2027-07-07', { staff }).map((day) => day.availableSlots.length)
  expect(counts(false)).toEqual([0, 19, 19, 0])
  expect(counts(true)).toEqual([0, 19, 19, 19])
})

test('a block of several days reaches each of them', () => {
  const salon = aSalon({ blocks: [aBlock('11:00-24:00', { end: at('19:00', '2027-07-08') })] })
  expect(listFreeDays(salon, anHour, TUESDAY, '2027-07-08')).toMatchObject([
    { date: TUESDAY, availableSlots: ['10:00'] },
    { date: '2027-07-07', availableSlots: [] },
    { date: '2027-07-08', availableSlots: ['19:00'] },
  ])
})

test('anyone can take the probe without a service', () => {
  const therapists = [aTherapist({ serviceIds: [] })]
  expect(timesIn({ therapists })).toEqual([])
  expect(timesIn({ therapists }, [aLine({ serviceId: null, duration: 30 })])).toHaveLength(20)
})

test.each(['0001-01-01', '9999-12-31'])('%s has no times', (date) => {
  expect(listFreeDays(aSalon(), anHour, date, date)).toEqual([{ date, availableSlots: [], recommended: [] }])
})
