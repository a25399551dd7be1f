import { openStatus } from './open-status'

const MONDAY = '2027-03-01'
const SPLIT = [
  { start: '10:00', end: '13:00' },
  { start: '15:00', end: '20:00' },
]
const RULES = { openingHours: Array(7).fill(SPLIT), specialHours: [], isHoliday: () => false }
const closedUntil = (date, time) => ({ isOpen: false, opens: { date, time } })

it.each([
  ['09:59', closedUntil(MONDAY, '10:00')],
  ['10:00', { isOpen: true, until: '13:00' }],
  ['13:00', closedUntil(MONDAY, '15:00')],
  ['19:59', { isOpen: true, until: '20:00' }],
  ['20:00', closedUntil('2027-03-02', '10:00')],
])('at %s', (time, status) => {
  expect(openStatus(RULES, { date: MONDAY, time })).toEqual(status)
})

it('skips holidays and special closures', () => {
  const specialHours = [{ from: '2027-03-02', to: '2027-03-09', hours: Array(7).fill([]) }]
  const rules = { ...RULES, specialHours, isHoliday: (date) => date === MONDAY }
  expect(openStatus(rules, { date: MONDAY, time: '11:00' })).toEqual(closedUntil('2027-03-10', '10:00'))
})

it('names no opening when there is none', () => {
  const rules = { ...RULES, isHoliday: () => true }
  expect(openStatus(rules, { date: MONDAY, time: '11:00' })).toEqual({ isOpen: false, opens: null })
})

it.each([
  [MONDAY, '23:00', { isOpen: true, until: '02:00' }],
  ['2027-03-02', '01:59', { isOpen: true, until: '02:00' }],
  ['2027-03-02', '02:00', closedUntil('2027-03-03', '20:00')],
])('follows an evening into a holiday, on %s at %s', (date, time, status) => {
  const openingHours = Array(7).fill([{ start: '20:00', end: '02:00' }])
  const rules = { ...RULES, openingHours, isHoliday: (day) => day === '2027-03-02' }
  expect(openStatus(rules, { date, time })).toEqual(status)
})
