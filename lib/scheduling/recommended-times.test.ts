import { listFreeDays } from '@/lib/scheduling/free-times'
import { planVisit } from '@/lib/scheduling/plan-visit'
import type { Schedule } from '@/lib/scheduling/types'
import {
  aBlock,
  aClaim,
  aSalon,
  aTherapist,
  at,
  aLine,
  everyDay,
  TUESDAY,
} from '@/tests/support/schedule-builders'

const anHour = [aLine()]
const salonOpen = (hours: string, salon: Partial<Schedule> = {}) =>
  aSalon({ openingHours: everyDay(hours), offers: anHour, ...salon })
const dayOf = (salon: Schedule, visit = anHour, staff = false) =>
  listFreeDays(salon, visit, TUESDAY, TUESDAY, { staff })[0]!

test('not a time that leaves half an hour, where nothing is that short', () => {
  expect(dayOf(salonOpen('10:00-12:00'))).toMatchObject({
    availableSlots: ['10:00', '10:30', '11:00'],
    recommended: ['10:00', '11:00'],
  })
})

test('bookings and blocks are edges, as are the ends of the day', () => {
  const salon = salonOpen('10:00-18:00', { claims: [aClaim('12:00-13:00')], blocks: [aBlock('15:00-16:00')] })
  expect(dayOf(salon).recommended).toEqual(['10:00', '11:00', '13:00', '14:00', '16:00', '17:00'])
})

test('a remainder that no start avoids does not count against a time', () => {
  expect(dayOf(salonOpen('10:00-11:30')).recommended).toEqual(['10:00', '10:30'])
})

test('a long empty day keeps times in its middle, on the hours that fill it', () => {
  const { recommended } = dayOf(salonOpen('10:00-20:00'))
  expect(recommended).toEqual(expect.arrayContaining(['10:00', '14:00', '15:00', '19:00']))
  expect(recommended).not.toContain('10:30')
  expect(recommended).not.toContain('18:30')
})

test('only her own services can fill her gaps', () => {
  const offers = [aLine(), aLine({ serviceId: 2, duration: 30 })]
  const at1030 = (serviceIds: number[]) => {
    const salon = salonOpen('10:00-12:00', { offers, therapists: [aTherapist({ serviceIds })] })
    // A device that is free only then leaves no better time to lose against.
    salon.equipment = [{ id: 1, units: 1 }]
    salon.blocks = ['10:00-10:30', '11:30-12:00'].map((span) => aBlock(span, { equipmentId: 1 }))
    return dayOf(salon, [aLine({ equipmentIds: [1] })]).recommended
  }
  expect([at1030([1]), at1030([1, 2])]).toEqual([[], ['10:30']])
})

test('time that has passed is no gap', () => {
  const salon = salonOpen('10:00-12:30', { now: at('10:20'), noticeMinutes: 0 })
  expect(dayOf(salon).recommended).toEqual(['10:30', '11:30'])
})

test('a visit shared by two must leave no gap with either', () => {
  const therapists = [
    aTherapist({ serviceIds: [1], shifts: everyDay('10:00-12:00') }),
    aTherapist({ id: 2, serviceIds: [2], shifts: everyDay('11:00-13:00') }),
  ]
  const visit = [aLine(), aLine({ serviceId: 2 })]
  expect(dayOf(salonOpen('10:00-13:00', { therapists, offers: visit }), visit)).toMatchObject({
    availableSlots: ['10:00', '10:30', '11:00'],
    recommended: ['10:00', '11:00'],
  })
})

describe('with half the day booked', () => {
  const halfFull = (busyPercent: number) =>
    salonOpen('10:00-14:00', { busyPercent, claims: [aClaim('12:00-14:00')] })
  const conflicts = (salon: Schedule, staff = false) =>
    planVisit(salon, anHour, TUESDAY, '10:30', { staff }).conflicts

  test('a guest gets only the recommended times from that share on', () => {
    expect(dayOf(halfFull(50)).availableSlots).toEqual(['10:00', '11:00'])
    expect(conflicts(halfFull(50))).toEqual([{ kind: 'held-back' }])
    expect(dayOf(halfFull(51)).availableSlots).toContain('10:30')
    expect(conflicts(halfFull(51))).toEqual([])
  })

  test('staff get all', () => {
    expect(dayOf(halfFull(50), anHour, true).availableSlots).toContain('10:30')
    expect(conflicts(halfFull(50), true)).toEqual([])
  })
})
