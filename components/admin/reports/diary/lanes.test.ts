import { spanText } from '@/lib/reports/diary/spans'
import { diaryDay, range, visit } from '@/tests/support/diary-days'
import { lanesOf, startInGap, visibleHours } from './lanes'

it('frees what no line, clean-up, break or block holds, if it is worth offering', () => {
  const bookings = [
    visit(1, [{ time: '10:10', cleanupMinutes: 15 }]),
    visit(2, [{ time: '14:00' }], { status: 'cancelled' }),
  ]
  const blocks = [
    range('17:00-24:00'),
    { ...range('12:00-15:00'), therapistId: 2 },
    { ...range('00:00-24:00'), equipmentName: 'Laser' },
  ]
  const lanes = lanesOf(diaryDay(bookings, blocks))
  expect(lanes.map(({ gaps }) => gaps.map(spanText))).toEqual([
    ['11:25–13:00', '13:30–17:00'],
    ['10:00–12:00', '15:00–17:00'],
  ])
  expect(lanes.map(({ breaks }) => breaks.map(spanText))).toEqual([['13:00–13:30'], []])
})

it('narrows only the bookings that overlap', () => {
  const times = ['10:00', '10:30', '11:00', '12:00']
  const [{ cards }] = lanesOf(diaryDay(times.map((time, id) => visit(id, [{ time }]))))
  expect(cards.map(({ track, tracks }) => `${track + 1}/${tracks}`)).toEqual(['1/2', '2/2', '1/2', '1/1'])
})

it('widens the day for bookings outside the opening hours, past midnight too', () => {
  const hoursOf = (...bookings) => spanText(visibleHours(lanesOf(diaryDay(bookings))))
  expect(hoursOf()).toBe('10:00–18:00')
  expect(hoursOf(visit(1, [{ time: '08:45' }]), visit(2, [{ time: '23:30' }, { time: '00:30' }]))).toBe(
    '08:00–02:00',
  )
})

it('writes a span without length as a single time', () => {
  expect(spanText({ start: 1050, end: 1050 })).toBe('17:30')
})

it('takes a tap for its quarter hour, within the gap', () => {
  const gap = { start: 610, end: 660 }
  expect([611, 629, 660].map((minute) => startInGap(gap, minute))).toEqual([610, 615, 645])
})

it('does not free the time that a visit of the night before still holds', () => {
  const lanes = lanesOf({
    ...diaryDay(),
    therapists: [1, 2].map((id) => ({ id, working: [range('00:00-03:00')] })),
    carriedOver: [visit(1, [{ time: '23:00' }, { time: '00:00', therapistId: 2, cleanupMinutes: 15 }])],
  })
  expect(lanes.map(({ gaps }) => gaps.map(spanText))).toEqual([['00:00–03:00'], ['01:15–03:00']])
})

function drawn(...bookings) {
  const [, { cards, gaps }] = lanesOf(diaryDay(bookings))
  return { cards: cards.map((card) => `${spanText(card)}/${card.tracks}`), gaps: gaps.map(spanText) }
}
const hers = (id, lines) =>
  visit(
    id,
    lines.map((line) => ({ ...line, therapistId: 2 })),
  )

it('draws a run as one card', () => {
  const lines = ['10:00', '10:05', '10:10'].map((time, index) => ({
    time,
    duration: 5,
    joinsPrevious: index > 0,
  }))
  expect(drawn(hers(1, lines)).cards).toEqual(['10:00–10:15/1'])
})

it('leaves processing time free, with room for a card of full width', () => {
  const colour = hers(1, [{ time: '10:00', duration: 110, processing: { after: 30, minutes: 45 } }])
  expect(drawn(colour).gaps).toEqual(['10:30–11:15', '11:50–18:00'])
  expect(drawn(colour, hers(2, [{ time: '10:30', duration: 30 }])).cards).toEqual([
    '10:00–10:30/1',
    '10:30–11:00/1',
    '11:15–11:50/1',
  ])
})

it.each([
  [20, '10:00–10:30/1', '10:30–18:00'],
  [-5, '10:00–10:15/1', '10:15–18:00'],
])(
  'frees the rest of a visit that was completed after %i minutes, and keeps a card',
  (endedAfter, card, gap) => {
    const completed = hers(1, [{ time: '10:00', cleanupMinutes: 10, endedAfter }])
    expect(drawn(completed)).toEqual({ cards: [card], gaps: [gap] })
  },
)
