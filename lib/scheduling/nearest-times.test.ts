import { nearestTimes } from '@/lib/scheduling/nearest-times'

const days = [
  { date: '2027-07-05', availableSlots: ['10:00', '15:00'] },
  { date: '2027-07-06', availableSlots: ['10:00', '13:00', '14:30'] },
  { date: '2027-07-07', availableSlots: ['14:00', '19:00'] },
  { date: '2027-07-08', availableSlots: ['14:00'] },
]
const nearest = (count: number) =>
  nearestTimes(days, '2027-07-06', '14:00', count).map(({ date, time }) => `${date.slice(8)} ${time}`)

test('takes the closest times of the same day, in order', () => {
  expect(nearest(2)).toEqual(['06 13:00', '06 14:30'])
})

test('then takes similar times from the neighbouring days', () => {
  expect(nearest(5)).toEqual(['05 15:00', '06 10:00', '06 13:00', '06 14:30', '07 14:00'])
})

test('gives what there is when that is too few', () => {
  expect(nearest(20)).toHaveLength(8)
})
