import { planVisit } from '@/lib/scheduling/plan-visit'
import type { Schedule } from '@/lib/scheduling/types'
import {
  aBlock,
  aClaim,
  aSalon,
  aTeamOf,
  aTherapist,
  aLine,
  at,
  during,
  everyDay,
  FRIDAY,
  TUESDAY,
} from '@/tests/support/schedule-builders'

const anHour = [aLine()]
const plan = (salon: Partial<Schedule>, time: string, visit = anHour) =>
  planVisit(aSalon(salon), visit, TUESDAY, time)

test('each line begins when the clean-up before it ends', () => {
  expect(plan({}, '10:00', [aLine({ cleanupMinutes: 15 }), aLine({ duration: 30 })])).toEqual({
    conflicts: [],
    lines: [
      { therapistId: 1, ...during('10:00-11:00'), claimEnd: at('11:15') },
      { therapistId: 1, ...during('11:15-11:45'), claimEnd: at('11:45') },
    ],
  })
})

test('two therapists take one request each for the same time, and the third is refused', () => {
  const salon = aSalon({ therapists: aTeamOf(2) })
  for (const bookingId of [1, 2, 3]) {
    const { conflicts, lines } = planVisit(salon, anHour, TUESDAY, '14:00')
    if (conflicts.length === 0) salon.claims.push({ ...lines[0]!, bookingId, equipmentIds: [] })
  }
  expect(salon.claims.map(({ therapistId }) => therapistId)).toEqual([1, 2])
})

test.each<[string, Partial<Schedule>, string]>([
  ['past', { now: at('14:01') }, '14:00'],
  ['notice', { now: at('12:01') }, '14:00'],
  ['horizon', { horizonDays: 4 }, '14:00'],
  ['grid', {}, '14:10'],
])('"%s" stops a guest but not staff', (kind, salon, time) => {
  expect(plan(salon, time).conflicts).toEqual([{ kind }])
  expect(planVisit(aSalon(salon), anHour, TUESDAY, time, { staff: true }).conflicts).toEqual([])
})

test.each<[object, Partial<Schedule>]>([
  [{ kind: 'closed' }, { openingHours: everyDay('10:00-14:30') }],
  [{ kind: 'holiday' }, { isHoliday: () => true }],
  [{ kind: 'off-shift', therapistId: 1 }, { therapists: [aTherapist({ exceptions: { [TUESDAY]: [] } })] }],
  [{ kind: 'block', blockId: 7 }, { blocks: [aBlock('14:30-15:00', { id: 7 })] }],
  [{ kind: 'block', blockId: 8 }, { blocks: [aBlock('14:30-15:00', { id: 8, therapistId: 1 })] }],
  [{ kind: 'booking', bookingId: 9, therapistId: 1 }, { claims: [aClaim('13:30-14:30', { bookingId: 9 })] }],
])('%j stops staff too, and comes with a plan to overbook', (conflict, salon) => {
  expect(planVisit(aSalon(salon), anHour, TUESDAY, '14:00', { staff: true })).toEqual({
    conflicts: [conflict],
    lines: [{ therapistId: 1, ...during('14:00-15:00'), claimEnd: at('15:00') }],
  })
})

test('a Friday, and 180 minutes from 17:30, are refused as closed', () => {
  expect(planVisit(aSalon(), anHour, FRIDAY, '14:00').conflicts).toEqual([{ kind: 'closed' }])
  expect(plan({}, '17:30', [aLine({ duration: 180 })]).conflicts).toEqual([{ kind: 'closed' }])
})

test('a visit is refused whole when only its second line is in trouble', () => {
  expect(plan({}, '19:00', [aLine(), aLine({ duration: 30 })]).conflicts).toEqual([{ kind: 'closed' }])
})

test('a booking in the way of two lines is named once', () => {
  const { conflicts } = plan({ claims: [aClaim('14:30-15:30')] }, '14:00', [aLine(), aLine()])
  expect(conflicts).toEqual([{ kind: 'booking', bookingId: 1, therapistId: 1 }])
})

test('a required therapist is never replaced', () => {
  const therapists = [aTherapist(), aTherapist({ id: 2, serviceIds: [5] })]
  const withHer = (therapistId: number) => plan({ therapists }, '14:00', [aLine({ therapistId })]).conflicts
  expect(withHer(2)).toEqual([{ kind: 'skill', therapistId: 2 }])
  expect(withHer(3)).toEqual([{ kind: 'no-therapist' }])
})

test('a service that nobody performs still gets a plan, unless there is nobody', () => {
  const unskilled = plan({ therapists: [aTherapist({ serviceIds: [] })] }, '14:00')
  expect(unskilled.conflicts).toEqual([{ kind: 'no-therapist' }, { kind: 'skill', therapistId: 1 }])
  expect(unskilled.lines).toHaveLength(1)
  expect(plan({ therapists: [] }, '14:00')).toEqual({ conflicts: [{ kind: 'no-therapist' }], lines: [] })
})

test('the first and last possible dates are refused like any other', () => {
  expect(planVisit(aSalon(), anHour, '0001-01-01', '14:00').conflicts).toContainEqual({ kind: 'past' })
  expect(planVisit(aSalon(), anHour, '9999-12-31', '14:00').conflicts).toContainEqual({ kind: 'horizon' })
})

test('an empty visit is a mistake, not a success', () => {
  expect(() => plan({}, '14:00', [])).toThrow(RangeError)
})
