import { listFreeTimes } from '@/lib/scheduling/free-times'
import { aSalon, aLine, everyDay, TUESDAY } from '@/tests/support/schedule-builders'
import { pickOffers } from './pick-offers'

it('a guest behind another is told only of times that a busy day really offers', () => {
  const salon = aSalon({ openingHours: everyDay('10:00-14:00'), offers: [aLine()], busyPercent: 0 })
  const waiters = [30, 60].map((duration, id) => ({
    ...{ id, recipient: `guest ${id}`, visit: [aLine({ duration })] },
    ...{ dates: [TUESDAY], dayParts: [], freeWhenAsked: [], offers: [] },
  }))
  // 10:30 would be recommended once the first has booked, but is held back until then.
  expect(listFreeTimes(salon, [aLine()], TUESDAY)).toEqual(['10:00', '13:00'])
  expect([...pickOffers(salon, waiters)].flatMap((picked) => picked?.[1].time ?? [])).toEqual([
    '10:00',
    '13:00',
  ])
})
