import { openRanges } from '@/lib/scheduling/opening-hours'
import { aSalon, everyDay, ranges, TUESDAY } from '@/tests/support/schedule-builders'

test('special hours include both dates, the last match wins, and a holiday beats them', () => {
  const salon = aSalon({
    isHoliday: (date) => date === '2027-07-07',
    specialHours: [
      { from: '2027-07-05', to: '2027-07-09', hours: everyDay('12:00-16:00') },
      { from: TUESDAY, to: TUESDAY, hours: everyDay('20:00-24:00') },
    ],
  })
  expect(['05', '06', '07', '09', '10'].map((day) => openRanges(salon, `2027-07-${day}`))).toEqual([
    ranges('12:00-16:00'),
    ranges('20:00-24:00'),
    [],
    ranges('12:00-16:00'),
    ranges('10:00-20:00'),
  ])
})

test('ranges come sorted, and joined where they touch or overlap', () => {
  const salon = aSalon({ openingHours: everyDay('16:00-20:00', '12:00-14:00', '10:00-12:00', '17:00-18:00') })
  expect(openRanges(salon, TUESDAY)).toEqual(ranges('10:00-14:00', '16:00-20:00'))
})
