import { outOn, unitsOut } from './out-today'

const NOW = { date: '2027-03-01', time: '09:00' }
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
  expect(outOn(NOW.date, [...today, block({ equipmentId: null }), block({ date: '2027-03-02' })])).toEqual(
    today,
  )
})

it.each([
  [[{}], 1],
  [[{}, { date: '2027-02-20', time: '15:00', endDate: '2027-03-05', endTime: '08:00' }], 2],
  [[{}, { units: null }], 3],
  [[{ endTime: '12:00' }, { time: '13:00' }], 0],
])('counts the blocks %j as %d of three units out for the rest of the day', (changes, count) => {
  expect(unitsOut(changes.map(block), 3, NOW)).toBe(count)
})
