import { weighOffers } from '@/lib/scheduling/demand'
import { planVisit } from '@/lib/scheduling/plan-visit'
import type { Schedule } from '@/lib/scheduling/types'
import {
  aClaim,
  aSalon,
  aTeamOf,
  aTherapist,
  aLine,
  everyDay,
  TUESDAY,
} from '@/tests/support/schedule-builders'

const twoServices = [aLine({ serviceId: 1 }), aLine({ serviceId: 2 })]

function chosenAt14(salon: Partial<Schedule>, visit = [aLine()], preferredTherapistIds?: number[]) {
  const schedule = aSalon({ therapists: aTeamOf(2), ...salon })
  const { lines } = planVisit(schedule, visit, TUESDAY, '14:00', { preferredTherapistIds })
  return lines.map(({ therapistId }) => therapistId)
}

test('among equals, the first in the list', () => {
  expect(chosenAt14({ therapists: aTeamOf(3).reverse() })).toEqual([3])
})

test('the snuggest fit', () => {
  expect(chosenAt14({ claims: [aClaim('13:00-14:00', { therapistId: 2 })] })).toEqual([2])
})

test('not the snuggest fit, if it leaves a gap too short to sell', () => {
  const claims = [aClaim('12:30-13:30')]
  expect(chosenAt14({ claims, offers: [aLine({ duration: 45 })] })).toEqual([2])
  expect(chosenAt14({ claims, offers: [aLine({ duration: 30 })] })).toEqual([1])
})

test('one therapist for the whole visit, though another would fit its start better', () => {
  const therapists = [aTherapist({ serviceIds: [1] }), aTherapist({ id: 2 })]
  expect(chosenAt14({ therapists, claims: [aClaim('13:00-14:00')] }, twoServices)).toEqual([2, 2])
})

test('two therapists share a visit that neither can take alone', () => {
  const therapists = [aTherapist({ serviceIds: [2] }), aTherapist({ id: 2, serviceIds: [1] })]
  expect(chosenAt14({ therapists }, twoServices)).toEqual([2, 1])
})

test('a preferred therapist keeps her line only while she is free', () => {
  expect(chosenAt14({}, twoServices, [2, 1])).toEqual([2, 1])
  expect(chosenAt14({ claims: [aClaim('14:00-15:00', { therapistId: 2 })] }, [aLine()], [2])).toEqual([1])
})

describe('an overbooking goes to', () => {
  test('someone busy rather than someone away or unskilled', () => {
    const therapists = [
      aTherapist({ shifts: everyDay() }),
      aTherapist({ id: 2, serviceIds: [] }),
      aTherapist({ id: 3 }),
    ]
    expect(chosenAt14({ therapists, claims: [aClaim('14:00-15:00', { therapistId: 3 })] })).toEqual([3])
  })

  test('the preferred therapist when all are busy', () => {
    const claims = [aClaim('14:00-15:00'), aClaim('14:00-15:00', { bookingId: 2, therapistId: 2 })]
    expect(chosenAt14({ claims }, [aLine()], [2])).toEqual([2])
  })

  test('the late shift after closing', () => {
    const therapists = [
      aTherapist({ shifts: everyDay('08:00-10:00') }),
      aTherapist({ id: 2, shifts: everyDay('10:00-13:00') }),
    ]
    expect(chosenAt14({ therapists, openingHours: everyDay('08:00-13:00') })).toEqual([2])
  })
})

test.each(['10:00', '14:00', '19:00'])('a facial at %s leaves the only laser therapist free', (time) => {
  const [facial, laser] = twoServices
  const salon = aSalon({
    therapists: [aTherapist(), aTherapist({ id: 2, serviceIds: [1] })],
    offers: [facial, laser],
  })
  expect(planVisit(salon, [facial], TUESDAY, time).lines).toMatchObject([{ therapistId: 2 }])
})

test('of two specialists, the one whose service guests book less', () => {
  const therapists = [aTherapist({ serviceIds: [1, 2] }), aTherapist({ id: 2, serviceIds: [1, 3] })]
  const catalogue = [1, 2, 3].map((serviceId) => aLine({ serviceId }))
  const afterBookingsOf = (serviceId: number) =>
    chosenAt14({ therapists, offers: weighOffers(catalogue, Array(20).fill(aLine({ serviceId }))) })
  expect([afterBookingsOf(2), afterBookingsOf(3)]).toEqual([[2], [1]])
})
