import { toMinutes, toTime } from '@/lib/platform/time/dates'
import { diaryDay, range, visit } from '@/tests/support/diary-days'
import { agendaOf } from './agenda-items'
import { lanesOf } from './lanes'

const shared = visit(1, [{ time: '10:00' }, { time: '11:00', therapistId: 2 }])
const lanes = lanesOf(diaryDay([shared], [range('13:00-18:00')]))
const listed = (now) => agendaOf(lanes, now).map(({ kind, start }) => `${toTime(start)} ${kind}`)

it("lists a shared visit and the salon's block once, with each therapist's gaps between", () => {
  expect(listed(null)).toEqual(['10:00 visit', '10:00 gap', '11:00 gap', '12:00 gap', '13:00 block'])
})

it("offers only what is left of today's gaps", () => {
  expect(listed(toMinutes('11:22'))).toEqual([
    '10:00 visit',
    '11:22 now',
    '11:25 gap',
    '12:00 gap',
    '13:00 block',
  ])
})

it('marks midnight, and offers neither the hour that the clocks skip nor what a visit holds after it', () => {
  const day = {
    ...diaryDay([visit(2, [{ time: '01:30' }], { isAfterMidnight: true })]),
    therapists: [{ id: 1, working: [range('23:00-05:00')] }],
    clockChange: { start: toMinutes('26:00'), end: toMinutes('27:00') },
  }
  const items = agendaOf(lanesOf(day), null).map(({ kind, start }) => `${toTime(start)} ${kind}`)
  expect(items).toEqual(['23:00 gap', '24:00 midnight', '25:30 visit', '27:30 gap'])
})
