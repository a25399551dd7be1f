import { planVisit } from '@/lib/scheduling/plan-visit'
import type { Schedule } from '@/lib/scheduling/types'
import { aBlock, aClaim, aSalon, aTeamOf, aLine, TUESDAY } from '@/tests/support/schedule-builders'

const LASER = 4
const laserClaim = (span: string, id: number) =>
  aClaim(span, { bookingId: id, therapistId: id, equipmentIds: [LASER] })

function conflictsAt1430(units: number, salon: Partial<Schedule>, equipmentIds = [LASER]) {
  const schedule = aSalon({ therapists: aTeamOf(4), equipment: [{ id: LASER, units }], ...salon })
  return planVisit(schedule, [aLine({ equipmentIds })], TUESDAY, '14:30').conflicts
}

test('with the only laser booked at 14:00, laser at 14:30 is refused and a facial is accepted', () => {
  const salon = { therapists: aTeamOf(2), claims: [laserClaim('14:00-15:00', 1)] }
  expect(conflictsAt1430(1, salon)).toEqual([{ kind: 'equipment', equipmentId: LASER, bookingIds: [1] }])
  expect(conflictsAt1430(1, salon, [])).toEqual([])
})

test('two claims that follow each other use one of two lasers', () => {
  expect(
    conflictsAt1430(2, { claims: [laserClaim('14:00-15:00', 1), laserClaim('15:00-16:00', 2)] }),
  ).toEqual([])
})

test('only the bookings at the peak are named', () => {
  const claims = [laserClaim('14:00-14:45', 3), laserClaim('15:00-16:00', 1), laserClaim('15:15-16:00', 2)]
  expect(conflictsAt1430(2, { claims })).toEqual([
    { kind: 'equipment', equipmentId: LASER, bookingIds: [1, 2] },
  ])
})

test('a block takes out its number of units, or all', () => {
  const oneOut = aBlock('10:00-20:00', { equipmentId: LASER, units: 1 })
  expect(conflictsAt1430(2, { blocks: [oneOut] })).toEqual([])
  expect(conflictsAt1430(2, { blocks: [{ ...oneOut, units: null }] })).toEqual([
    { kind: 'block', blockId: 1 },
  ])
  expect(conflictsAt1430(2, { blocks: [oneOut], claims: [laserClaim('14:00-15:00', 2)] })).toEqual([
    { kind: 'block', blockId: 1 },
    { kind: 'equipment', equipmentId: LASER, bookingIds: [2] },
  ])
})

test('equipment that the salon does not have is never free', () => {
  expect(conflictsAt1430(1, {}, [99])).toEqual([{ kind: 'equipment', equipmentId: 99, bookingIds: [] }])
})
