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
