import { dayOf } from '@/components/admin/kit/data/salon-days'
import { outOn, timesOn, unitsOut } from './out-today'

const NOW = { date: '2027-03-01', time: '09:00' }
const TODAY = dayOf([], NOW)
const block = (changes) => ({
  date: NOW.date,
  time: '00:00',
  endDate: NOW.date,
  endTime: '24:00',
  therapistId: null,
  equipmentId: 1,
  units: 1,
  ...changes,
})

it("lists today's blocks of therapists and equipment", () => {
  const today = [block({ date: '2027-02-20' }), block({ equipmentId: null, therapistId: 1, time: '13:00' })]
  expect(outOn(TODAY, [...today, block({ equipmentId: null }), block({ date: '2027-03-02' })])).toEqual(today)
})

it.each([
  [[{}], 1],
  [[{}, { date: '2027-02-20', time: '15:00', endDate: '2027-03-05', endTime: '08:00' }], 2],
  [[{}, { units: null }], 3],
  [[{ endTime: '12:00' }, { time: '13:00' }], 0],
])('counts the blocks %j as %d of three units out for the rest of the day', (changes, count) => {
  expect(unitsOut(changes.map(block), 3, NOW, TODAY)).toBe(count)
})

it('takes a late evening as today until the day turns', () => {
  const now = { date: '2027-03-02', time: '00:30' }
  const today = dayOf(
    [NOW.date, now.date].map((date) => ({ date, time: '06:00' })),
    now,
  )
  const whole = block({ time: '06:00', endDate: now.date, endTime: '06:00' })
  const brief = block({ date: now.date, time: '01:00', endDate: now.date, endTime: '01:30' })
  const next = block({ date: now.date, time: '06:00', endDate: '2027-03-03', endTime: '06:00' })
  expect(outOn(today, [whole, brief, next]).map((each) => timesOn(today, each))).toEqual([
    null,
    '01:00–01:30',
  ])
  expect(unitsOut([whole, brief], 3, now, today)).toBe(1)
})
