import fc from 'fast-check'
import { HOUR_MS } from '@/lib/platform/time/dates'
import { toInstant, toWallClock } from '@/lib/platform/time/wall-clock'
import { greetingName } from './greeting-name'
import { newsOf } from './news'
import { EARLIEST_SHIFT_MS, reminderWindow } from './reminder-time'

const BERLIN = 'Europe/Berlin'
const at = (text) => toInstant(...text.split(' '), BERLIN)

it.each([
  ['2027-03-09 14:00', 24, '2027-03-01 09:00', '2027-03-08 14:00'],
  ['2027-03-09 22:00', 24, '2027-03-01 09:00', '2027-03-08 20:00'],
  ['2027-03-09 07:00', 24, '2027-03-01 09:00', '2027-03-08 08:00'],
  ['2027-03-09 14:00', 12, '2027-03-01 09:00', '2027-03-09 08:00'],
  ['2027-03-09 09:00', 3, '2027-03-01 09:00', '2027-03-08 20:00'],
  ['2027-03-28 10:00', 24, '2027-03-01 09:00', '2027-03-27 09:00'],
  ['2027-03-09 14:00', 24, '2027-03-08 13:50', '2027-03-08 15:50'],
  ['2027-03-09 19:30', 24, '2027-03-08 19:20', '2027-03-09 08:00'],
  ['2027-03-09 14:00', 24, '2027-03-08 14:10', null],
])(
  'a visit on %s, with %d hours’ lead and last news on %s, is reminded of on %s',
  (start, hours, told, due) => {
    expect(reminderWindow(at(start), at(told), hours * HOUR_MS, BERLIN)?.from ?? null).toBe(due && at(due))
  },
)

it('a visit booked long ahead is reminded of by day, before it starts, within the span that is searched', () => {
  const zones = fc.constantFrom(BERLIN, 'Asia/Dubai', 'America/Santiago')
  const property = fc.property(
    fc.nat(365 * 96),
    fc.integer({ min: 1, max: 168 }),
    zones,
    (step, hours, zone) => {
      const start = at('2027-01-01 00:00') + (step * HOUR_MS) / 4
      const { from } = reminderWindow(start, 0, hours * HOUR_MS, zone)
      const { time } = toWallClock(from, zone)
      return (
        time >= '08:00' &&
        time < '21:00' &&
        from < start &&
        start - from <= hours * HOUR_MS + EARLIEST_SHIFT_MS
      )
    },
  )
  fc.assert(property, { seed: 6, numRuns: 500 })
})

const visit = {
  standing: 'confirmed',
  date: '2027-03-09',
  time: '14:00',
  serviceIds: [5],
  to: 'a@example.org',
}

it.each([
  [null, { standing: 'pending' }, 'received'],
  [null, { standing: 'cancelled' }, null],
  [{ standing: 'pending' }, {}, 'confirmed'],
  [{ standing: 'cancelled' }, { time: '15:00' }, 'confirmed'],
  [{}, { standing: 'pending' }, 'received'],
  [{}, { serviceIds: [5, 1] }, 'moved'],
  [{}, { to: 'b@example.org' }, 'confirmed'],
  [{}, { to: null, time: '15:00' }, null],
  [{}, { standing: 'closed' }, null],
  [{ standing: 'closed' }, {}, null],
  [{ standing: 'cancelled' }, { standing: 'cancelled', time: '15:00' }, null],
])('a guest who knows %j is told of %j as %s', (known, state, kind) => {
  expect(newsOf(known && { ...visit, ...known }, { ...visit, ...state })).toBe(kind)
})

it('a greeting repeats names, and nothing that could carry a message', () => {
  const names = ['İpek Yılmaz', 'Dr. Anne-Marie O’Neill', 'نور الهدى عبد الله', 'Zoë']
  expect(names.map(greetingName)).toEqual(names)
  const others = ['prize.example', 'Call 0171 3920000', 'you have won a big prize', '<b>Eva</b>', 'a@b']
  expect(others.filter(greetingName)).toEqual([])
})
