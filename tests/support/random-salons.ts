import fc from 'fast-check'
import { addDays, MINUTE_MS, toTime } from '@/lib/platform/time/dates'
import { toInstant } from '@/lib/platform/time/wall-clock'
import type { Interval, Schedule, TimeRange, LineToPlan } from '@/lib/scheduling/types'

interface Scenario {
  date: string
  salon: Schedule
  visit: LineToPlan[]
}

/** Ordinary days, and clock changes at night, at midnight and by half an hour. */
const PLACES = [
  ['Europe/Berlin', '2027-07-06'],
  ['Europe/Berlin', '2027-03-28'],
  ['Europe/Berlin', '2027-10-31'],
  ['Asia/Dubai', '2027-12-31'],
  ['Asia/Beirut', '2027-03-28'],
  ['Asia/Beirut', '2027-10-30'],
  ['Australia/Lord_Howe', '2027-10-03'],
  ['America/New_York', '2027-11-07'],
] as const

/** Without a bias toward tiny and extreme values, which would leave most salons shut. */
const between = (min: number, max: number, step = 1): fc.Arbitrary<number> =>
  fc.noBias(fc.integer({ min: min / step, max: max / step })).map((value) => value * step)
const rarely = <Rare, Usual>(rare: fc.Arbitrary<Rare>, usual: Usual, oneIn = 4): fc.Arbitrary<Rare | Usual> =>
  fc.noBias(fc.oneof({ arbitrary: fc.constant(usual), weight: oneIn - 1 }, { arbitrary: rare, weight: 1 }))

const range = fc.tuple(between(-120, 1200, 15), between(60, 780, 15)).map(([start, length]): TimeRange => {
  const from = Math.max(0, start)
  return { start: toTime(from), end: toTime(Math.min(1440, from + length)) }
})
const dayHours = fc.array(range, { minLength: 1, maxLength: 4 })
const week = fc.array(dayHours, { minLength: 7, maxLength: 7 })
const equipmentIds = fc.subarray([1, 2])

function scenarioOn(timeZone: string, date: string): fc.Arbitrary<Scenario> {
  const midnight = toInstant(date, '00:00', timeZone)
  const interval = fc.tuple(between(-120, 1560, 5), between(5, 150, 5)).map(([start, length]): Interval => ({
    start: midnight + start * MINUTE_MS,
    end: midnight + (start + length) * MINUTE_MS,
  }))
  const timed = <Fields>(fields: fc.Arbitrary<Fields>): fc.Arbitrary<Fields & Interval> =>
    fc.tuple(fields, interval).map(([values, times]) => ({ ...values, ...times }))
  const nearbyDate = between(-2, 2).map((days) => addDays(date, days))

  const therapist = fc.record({
    serviceIds: rarely(fc.subarray([1, 2, 3]), null, 3),
    shifts: rarely(week, null, 2),
    exceptions: rarely(
      fc.array(range, { maxLength: 2 }).map((hours) => ({ [date]: hours })),
      {},
    ),
  })
  const block = fc.record({
    id: between(1, 1000),
    therapistId: rarely(between(1, 3), null, 2),
    equipmentId: rarely(between(1, 2), null, 2),
    units: rarely(between(1, 2), null, 2),
  })
  const claim = fc.record({ bookingId: between(1, 1000), therapistId: between(1, 3), equipmentIds })
  const treatment = fc.record({
    serviceId: fc.option(between(1, 3)),
    duration: between(5, 90, 5),
    cleanupMinutes: rarely(between(5, 45, 5), 0, 2),
    equipmentIds,
    therapistId: rarely(between(1, 3), undefined, 8),
  })

  const salon = fc.record({
    timeZone: fc.constant(timeZone),
    openingHours: week,
    specialHours: fc.array(fc.record({ from: nearbyDate, to: nearbyDate, hours: week }), { maxLength: 2 }),
    isHoliday: rarely(nearbyDate, '').map((holiday) => (day: string) => day === holiday),
    now: between(-2 * 86_400, 86_400).map((seconds) => midnight + seconds * 1000),
    gridMinutes: fc.constantFrom(15, 20, 30, 45, 60),
    noticeMinutes: between(0, 240, 30),
    horizonDays: rarely(between(0, 2), 180),
    offers: fc.array(treatment, { maxLength: 4 }),
    busyPercent: fc.constant(null),
    therapists: fc
      .array(therapist, { minLength: 1, maxLength: 3 })
      .map((team) => team.map((her, index) => ({ ...her, id: index + 1 }))),
    equipment: fc
      .tuple(between(1, 3), between(1, 3))
      .map((all) => all.map((units, i) => ({ id: i + 1, units }))),
    blocks: fc.array(timed(block), { maxLength: 4 }),
    claims: fc.array(timed(claim), { maxLength: 16, size: 'max' }),
  })
  return fc.record({
    date: fc.constant(date),
    salon,
    visit: fc.array(treatment, { minLength: 1, maxLength: 3 }),
  })
}

export const randomScenario = fc.oneof(...PLACES.map(([zone, date]) => scenarioOn(zone, date)))
