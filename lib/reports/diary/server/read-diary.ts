import {
  type BookingRow,
  presentBooking,
  WITH_UNSORTED_LINES,
} from '@/lib/bookings/core/server/present-booking'
import { markShortIntervals } from '@/lib/bookings/courses/server/read-sessions'
import { findUncovered } from '@/lib/clients/consent/server/find-uncovered'
import { read } from '@/lib/platform/db/read'
import { found } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { addDays, eachDate } from '@/lib/platform/time/dates'
import { toInstant } from '@/lib/platform/time/wall-clock'
import type { BlockedSlot } from '@/lib/salon/hours/block-schemas'
import { presentBlock } from '@/lib/salon/hours/server/present-block'
import { publicHolidays } from '@/lib/salon/hours/server/public-holidays'
import { equipmentFor, salonRules } from '@/lib/salon/schedule/server/salon-rules'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { holdsTime } from '@/lib/scheduling/booking-status'
import { openRanges } from '@/lib/scheduling/opening-hours'
import { workingRanges } from '@/lib/scheduling/working-hours'
import { runsPastMidnight } from '../entries'
import type { Diary, DiaryBlock, DiaryBooking, DiaryQuery, DiaryTherapist } from '../schemas'

function inDiary(row: BookingRow, salon: Salon, locale: Locale): Omit<DiaryBooking, 'lacksConsultation'> {
  const booking = presentBooking(row, salon, locale)
  const treatments = booking.treatments.map((line) => {
    const needed = equipmentFor(salon, line.serviceId)
    const equipment = salon.equipment.filter(({ id }) => needed.includes(id)).map(({ name }) => name)
    const { joinsPrevious, endedAfter } = found(row.lines.find(({ id }) => id === line.id))
    const categoryId = salon.services.find(({ id }) => id === line.serviceId)?.categoryId
    const categoryPosition = salon.categories.findIndex(({ id }) => id === categoryId)
    return { ...line, equipment, categoryPosition, joinsPrevious, endedAfter }
  })
  return { ...booking, treatments }
}

function blocksOn(date: string, blocks: BlockedSlot[]): DiaryBlock[] {
  return blocks
    .filter((block) => block.date <= date && date <= block.endDate)
    .map(({ id, therapistId, equipmentName, units, reason, ...block }) => ({
      id,
      start: block.date === date ? block.time : '00:00',
      end: block.endDate === date ? block.endTime : '24:00',
      therapistId,
      equipmentName,
      units,
      reason,
    }))
}

function therapistsOn(date: string, salon: Salon, bookings: DiaryBooking[]): DiaryTherapist[] {
  const rules = salonRules(salon)
  const bookedIds = bookings
    .filter(holdsTime)
    .flatMap(({ treatments }) => treatments.map(({ therapistId }) => therapistId))
  return salon.therapists
    .filter(({ id, isActive }) => isActive || bookedIds.includes(id))
    .map(({ id, name, isActive }) => {
      const onTeam = rules.therapists.find((therapist) => therapist.id === id)
      return { id, name, isActive, working: onTeam ? workingRanges(rules, onTeam, date) : [] }
    })
}

function holidayOn(date: string, { settings }: Salon, locale: Locale): string | null {
  const holidays = publicHolidays(settings.holidayRegion, Number(date.slice(0, 4)), locale)
  return holidays.find((holiday) => holiday.date === date)?.name ?? null
}

/** Reads the diary's days by index, so that the cost does not grow with the salon's history. */
export async function readDiary({ from, to = from }: DiaryQuery, locale: Locale, now: Date): Promise<Diary> {
  const salon = await loadSalon()
  const start = new Date(toInstant(from, '00:00', salon.settings.timeZone))
  const dayBefore = new Date(toInstant(addDays(from, -1), '00:00', salon.settings.timeZone))
  const end = new Date(toInstant(to, '24:00', salon.settings.timeZone))
  const [bookingRows, blockRows] = await Promise.all([
    read.booking.findMany({
      where: { startsAt: { gte: dayBefore, lt: end }, endsAt: { gt: start } },
      include: WITH_UNSORTED_LINES,
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
    }),
    read.block.findMany({
      where: { endsAt: { gt: start }, startsAt: { lt: end } },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
    }),
  ])
  const equipped = await markShortIntervals(
    bookingRows.map((row) => inDiary(row, salon, locale)),
    now,
  )
  const uncovered = await findUncovered(equipped, salon)
  const allBookings = equipped.map((booking) => ({
    ...booking,
    lacksConsultation: uncovered.has(booking.id),
  }))
  const allBlocks = blockRows.map((row) => presentBlock(row, salon))

  const days = eachDate(from, to).map((date) => {
    const bookings = allBookings.filter((booking) => booking.date === date)
    const eve = addDays(date, -1)
    const carriedOver = allBookings.filter((booking) => booking.date === eve && runsPastMidnight(booking))
    return {
      date,
      open: openRanges(salonRules(salon), date),
      holiday: holidayOn(date, salon, locale),
      therapists: therapistsOn(date, salon, [...carriedOver, ...bookings]),
      blocks: blocksOn(date, allBlocks),
      bookings,
      carriedOver,
    }
  })
  return { days }
}
