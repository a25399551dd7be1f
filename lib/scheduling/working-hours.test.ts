import { workingRanges } from '@/lib/scheduling/working-hours'
import { aSalon, aTherapist, everyDay, FRIDAY, ranges, TUESDAY } from '@/tests/support/schedule-builders'

test('without shifts she works whenever the salon is open', () => {
  expect(workingRanges(aSalon(), aTherapist(), TUESDAY)).toEqual(ranges('10:00-20:00'))
})

test('shifts are cut to the opening hours', () => {
  const her = aTherapist({ shifts: everyDay('08:00-13:00', '14:00-22:00') })
  expect(workingRanges(aSalon(), her, TUESDAY)).toEqual(ranges('10:00-13:00', '14:00-20:00'))
  expect(workingRanges(aSalon(), her, FRIDAY)).toEqual([])
})

test('an exception replaces her shifts, and an empty one is a day off', () => {
  const exceptions = { [TUESDAY]: ranges('16:00-18:00'), '2027-07-07': [] }
  const her = aTherapist({ shifts: everyDay('10:00-12:00'), exceptions })
  expect(workingRanges(aSalon(), her, TUESDAY)).toEqual(ranges('16:00-18:00'))
  expect(workingRanges(aSalon(), her, '2027-07-07')).toEqual([])
})
