import { shortIntervals } from './intervals'

const sessions = [
  { bookingId: 1, date: '2027-03-01' },
  { bookingId: 2, date: '2027-05-03' },
]
const on = (date, more) =>
  shortIntervals([{ serviceId: 7, minDays: 28, sessions }], { date, serviceIds: [7], ...more })

it('an interval is short on either side, and exactly the minimum is not', () => {
  expect(on('2027-03-28')).toEqual([{ serviceId: 7, otherDate: '2027-03-01', days: 27, minDays: 28 }])
  expect(on('2027-03-29')).toEqual([])
  expect(on('2027-04-06')).toMatchObject([{ otherDate: '2027-05-03', days: 27 }])
})

it('a visit is compared neither with itself nor with other services', () => {
  expect(on('2027-03-02', { id: 1 })).toEqual([])
  expect(on('2027-03-02', { serviceIds: [8] })).toEqual([])
})
