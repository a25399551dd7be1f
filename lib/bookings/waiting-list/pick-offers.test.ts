import fc from 'fast-check'
import { DAY_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { aBlock, aSalon, aTeamOf, aLine, at, everyDay, TUESDAY } from '@/tests/support/schedule-builders'
import { timeKey } from './fitting-times'
import { linkToTime, readFragment } from './link-fragment'
import { pickOffers } from './pick-offers'
import { daysText } from './wish-text'

const NOW = aSalon().now

function aWaiter(id, changes = {}) {
  const wish = { visit: [aLine()], dates: [TUESDAY], dayParts: [] }
  return { id, recipient: `guest${id}`, ...wish, freeWhenAsked: [], offers: [], ...changes }
}

/** A Tuesday on which only this span is free. */
function withGap(from, until, changes = {}) {
  return aSalon({ blocks: [aBlock(`10:00-${from}`), aBlock(`${until}-20:00`)], ...changes })
}

const offersBy = (schedule, waiters) => new Map([...pickOffers(schedule, waiters)].filter(Boolean))

/** Runs one round, notes its offers as the worker does, and gives the times by entry. */
function tell(schedule, waiters) {
  const picked = offersBy(schedule, waiters)
  for (const waiter of waiters) if (picked.has(waiter.id)) waiter.offers.push(picked.get(waiter.id))
  return Object.fromEntries([...picked].map(([id, { time }]) => [id, time]))
}

it('tells one guest after the other, half an hour apart, and nobody twice', () => {
  const waiters = [aWaiter(1), aWaiter(2)]
  const after = (minutes) => tell(withGap('14:00', '15:00', { now: NOW + minutes * MINUTE_MS }), waiters)
  expect([0, 29, 30, 60, 3000].map(after)).toEqual([{ 1: '14:00' }, {}, { 2: '14:00' }, {}, {}])
})

it('tells as many at once as there is room for', () => {
  const three = () => [aWaiter(1), aWaiter(2), aWaiter(3)]
  expect(tell(withGap('14:00', '15:30'), three())).toEqual({ 1: '14:00' })
  expect(tell(withGap('14:00', '16:00'), three())).toEqual({ 1: '14:00', 2: '15:00' })
  expect(tell(withGap('14:00', '15:00', { therapists: aTeamOf(2) }), three())).toEqual({
    1: '14:00',
    2: '14:00',
  })
})

it('passes over guests whom the time does not suit, or who could have had it', () => {
  const waiters = [
    aWaiter(1, { dayParts: ['morning'] }),
    aWaiter(2, { visit: [aLine({ duration: 90 })] }),
    aWaiter(3, { visit: [aLine({ therapistId: 2 })] }),
    aWaiter(4, { freeWhenAsked: [`${TUESDAY} 14:00`] }),
    aWaiter(5, { dayParts: ['afternoon'] }),
  ]
  expect(tell(withGap('14:00', '15:00'), waiters)).toEqual({ 5: '14:00' })
})

it.each([
  ['09:00', 30],
  ['11:00', 15],
  ['11:58', 5],
])('at %s, the head start for 14:00 is %i minutes', (time, minutes) => {
  const offer = offersBy(withGap('14:00', '15:00', { now: at(time) }), [aWaiter(1)]).get(1)
  expect(offer.heldUntil - at(time)).toBe(minutes * MINUTE_MS)
})

it('keeps her first in line when her time is taken and another comes free', () => {
  const waiters = [aWaiter(1), aWaiter(2)]
  tell(withGap('14:00', '15:00'), waiters)
  expect(tell(withGap('17:00', '18:00'), waiters)).toEqual({ 1: '17:00' })
})

it('writes to one person at most three times a day, over all her entries', () => {
  const waiters = [aWaiter(1), aWaiter(2, { recipient: 'guest1' })]
  const told = [11, 12, 13, 14].map((hour) => tell(withGap(`${hour}:00`, `${hour + 1}:00`), waiters))
  expect(told).toEqual([{ 1: '11:00' }, { 1: '12:00' }, { 1: '13:00' }, {}])
  expect(tell(withGap('14:00', '15:00', { now: NOW + DAY_MS }), waiters)).toEqual({ 1: '14:00' })
})

it('however times come and go, a guest hears only of free ones, and of each once', () => {
  const round = fc.record({
    from: fc.integer({ min: 11, max: 16 }),
    hours: fc.integer({ min: 1, max: 3 }),
    wait: fc.nat(600),
  })
  const property = fc.property(fc.array(round, { maxLength: 8 }), (rounds) => {
    const waiters = [aWaiter(1), aWaiter(2), aWaiter(3, { recipient: 'guest1' })]
    let now = NOW
    for (const { from, hours, wait } of rounds) {
      now += wait * MINUTE_MS
      const times = Object.values(tell(withGap(`${from}:00`, `${from + hours}:00`, { now }), waiters))
      expect(times.filter((time) => time < `${from}:00` || time > `${from + hours - 1}:00`)).toEqual([])
      expect(new Set(times).size).toBe(times.length)
    }
    const heard = waiters.flatMap(({ recipient, offers }) =>
      offers.map((offer) => recipient + timeKey(offer)),
    )
    expect(new Set(heard).size).toBe(heard.length)
  })
  fc.assert(property, { seed: 6, numRuns: 40 })
})

it('offers a time in the hour that the clock change repeats', () => {
  // The block ends at the first 02:30, and the last start for a visit is the second 02:00.
  const blocks = [aBlock('20:00-24:00', { end: Date.parse('2027-10-31T00:30:00Z') })]
  const salon = aSalon({ openingHours: everyDay('20:00-03:00'), blocks })
  const offer = offersBy(salon, [aWaiter(1, { dates: ['2027-10-30'] })]).get(1)
  expect(offer).toMatchObject({ date: '2027-10-31', time: '02:30' })
})

it('reads the time from a link, and does without one that was cut off', () => {
  const start = { date: TUESDAY, time: '14:30' }
  expect(readFragment(linkToTime('#7.a-b_c', start))).toEqual({ token: '7.a-b_c', ...start })
  expect(readFragment('#7.a-b_c.2027-07')).toEqual({ token: '7.a-b_c' })
})

it('joins days in a row', () => {
  const text = daysText(['2027-07-06', '2027-07-07', '2027-07-08', '2027-07-12'], 'en')
  expect(text.replaceAll(',', '')).toBe('Tue 6 Jul – Thu 8 Jul · Mon 12 Jul')
})
