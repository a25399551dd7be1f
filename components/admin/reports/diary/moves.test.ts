import { toMinutes, toTime } from '@/lib/platform/time/dates'
import { entriesOf } from '@/lib/reports/diary/entries'
import { diaryDay, visit } from '@/tests/support/diary-days'
import { lanesOf } from './lanes'
import { keepEndWithin, keepWithin, moveUpdate, snap, stepFrom } from './moves'

const single = visit(1, [{ time: '14:05' }])
const [first, second] = lanesOf(diaryDay([single, visit(2, [{ time: '10:00', cleanupMinutes: 10 }])]))
const [entry] = entriesOf(single)

it('snaps to a quarter hour, the end of a clean-up, or where it was', () => {
  const snapped = ['15:22', '11:08', '14:06'].map((time) => toTime(snap(entry, first, toMinutes(time))))
  expect(snapped).toEqual(['15:15', '11:10', '14:05'])
})

it('steps onto the grid from any minute', () => {
  expect([stepFrom(610, 1, 15), stepFrom(610, -1, 15), stepFrom(615, 1, 15), stepFrom(615, -1, 5)]).toEqual([
    615, 600, 630, 610,
  ])
})

it('changes nothing when put down where it was', () => {
  expect(moveUpdate(entry, { lane: first, start: entry.start })).toBeNull()
})

describe('a visit of two treatments, held by its second', () => {
  const held = (therapistId) => entriesOf(visit(3, [{ time: '15:00', therapistId }, { time: '16:00' }]))[1]

  it('moves and changes hands as a whole', () => {
    expect(moveUpdate(held(1), { lane: second, start: toMinutes('16:30') })).toMatchObject({
      time: '15:30',
      therapistIds: [2, 2],
    })
  })

  it("leaves a colleague's line with her", () => {
    expect(moveUpdate(held(3), { lane: second, start: toMinutes('16:00') })?.therapistIds).toEqual([3, 2])
  })

  it('stays within the day', () => {
    const within = (hours, start) => toTime(keepWithin(held(1), hours, start))
    expect(within({ start: 0, end: 1080 }, -30)).toBe('01:00')
    expect(within({ start: 0, end: 1080 }, 1200)).toBe('17:00')
  })
})

describe('a run of 30 and 15 minutes', () => {
  const [run] = entriesOf(
    visit(4, [
      { time: '15:00', duration: 30 },
      { time: '15:30', duration: 15, joinsPrevious: true },
    ]),
  )
  const lengthsUntil = (time) => {
    const end = keepEndWithin(run, { start: 600, end: 1080 }, toMinutes(time))
    return moveUpdate(run, { lane: first, start: run.start, end })?.treatments.map(({ duration }) => duration)
  }

  it('changes hands as a whole', () => {
    expect(moveUpdate(run, { lane: second, start: run.start })?.therapistIds).toEqual([2, 2])
  })

  it('grows in its last line, and shrinks from there backwards', () => {
    expect(['16:00', '15:45', '15:40', '15:25', '14:00'].map(lengthsUntil)).toEqual([
      [undefined, 30],
      undefined,
      [undefined, 10],
      [20, 5],
      [5, 5],
    ])
  })
})

it('gives a visit that is dragged across midnight its calendar date', () => {
  const [late] = entriesOf(visit(5, [{ time: '00:30' }], { date: '2027-03-03', isAfterMidnight: true }))
  const movedTo = (start) => moveUpdate(late, { lane: first, start })
  expect([1410, 1440, 1470].map(movedTo)).toMatchObject([
    { date: '2027-03-02', time: '23:30' },
    { date: '2027-03-03', time: '00:00' },
    null,
  ])
})
