import { reachesColumn, type RoleHolder } from '@/lib/accounts/permissions'
import { ownBookings } from '@/lib/accounts/scope/server/own-records'
import {
  type BookingRow,
  presentBooking,
  WITH_UNSORTED_LINES,
} from '@/lib/bookings/core/server/present-booking'
import { markForStaff } from '@/lib/bookings/desk/server/mark-for-staff'
import { read } from '@/lib/platform/db/read'
import { found } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { addDays, DAY_MINUTES, daysBetween, eachDate, HOUR_MS, toMinutes } from '@/lib/platform/time/dates'
import type { BlockedSlot } from '@/lib/salon/hours/block-schemas'
import { presentBlock } from '@/lib/salon/hours/server/present-block'
import { publicHolidays } from '@/lib/salon/hours/server/public-holidays'
import { equipmentFor } from '@/lib/salon/schedule/server/equipment-needs'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { holdsTime } from '@/lib/scheduling/booking-status'
import { type DayClock, dayClock, instantAt, minutesAt } from '@/lib/scheduling/day-clock'
import { type DayHours, dayHours } from '@/lib/scheduling/day-hours'
import { intersect } from '@/lib/scheduling/intervals'
import { salonDateAt, spanOfDays } from '@/lib/scheduling/salon-dates'
import { rangeOf } from '@/lib/scheduling/time-ranges'
import type { Interval } from '@/lib/scheduling/types'
import { therapistHours } from '@/lib/scheduling/working-hours'
import { runsInto } from '../entries'
import type { Diary, DiaryBlock, DiaryBooking, DiaryQuery, DiaryRange, DiaryTherapist } from '../schemas'
import { withCareFlags } from './with-care-flags'

function inDiary(
  row: BookingRow,
  salon: Salon,
  locale: Locale,
): Omit<DiaryBooking, 'lacksConsultation' | 'answerFlags'> {
  const booking = presentBooking(row, salon, locale)
  const treatments = booking.treatments.map((line) => {
    const needed = equipmentFor(salon, line.serviceId)
    const equipment = salon.equipment.filter(({ id }) => needed.includes(id)).map(({ name }) => name)
    const { joinsPrevious, endedAfter } = found(row.lines.find(({ id }) => id === line.id))
    const categoryId = salon.services.find(({ id }) => id === line.serviceId)?.categoryId
    const categoryPosition = salon.categories.findIndex(({ id }) => id === categoryId)
    return { ...line, equipment, categoryPosition, joinsPrevious, endedAfter }
  })
  const isAfterMidnight = salonDateAt(salonRules(salon), row.startsAt) < booking.date
  return { ...booking, treatments, isAfterMidnight }
}

function asRange(minutes: Interval): DiaryRange {
  return { ...rangeOf(minutes), minutes }
}

function blocksOn(day: string, span: Interval, blocks: BlockedSlot[]): DiaryBlock[] {
  const minuteOf = (date: string, time: string): number =>
    daysBetween(day, date) * DAY_MINUTES + toMinutes(time)
  return blocks.flatMap(({ id, therapistId, equipmentName, units, reason, date, time, endDate, endTime }) =>
    intersect([{ start: minuteOf(date, time), end: minuteOf(endDate, endTime) }], [span]).map((minutes) => ({
      id,
      ...asRange(minutes),
      therapistId,
      equipmentName,
      units,
      reason,
    })),
  )
}

/** Finds a clock change as the full hour after which the clock does not show the next one an hour later. */
function clockChangeIn(open: Interval[], clock: DayClock): Interval | null {
  for (const { start, end } of open) {
    for (let hour = Math.floor(start / 60) * 60; hour + 60 < end; hour += 60) {
      const shown = minutesAt(clock, instantAt(clock, hour) + HOUR_MS)
      if (shown !== hour + 60) return { start: hour + 60, end: shown }
    }
  }
  return null
}

function therapistsOn(
  date: string,
  hours: DayHours,
  salon: Salon,
  bookings: DiaryBooking[],
): DiaryTherapist[] {
  const rules = salonRules(salon)
  const bookedIds = bookings
    .filter(holdsTime)
    .flatMap(({ treatments }) => treatments.map(({ therapistId }) => therapistId))
  return salon.therapists
    .filter(({ id, isActive }) => isActive || bookedIds.includes(id))
    .map(({ id, name, isActive }) => {
      const onTeam = rules.therapists.find((therapist) => therapist.id === id)
      const working = onTeam ? therapistHours(rules, onTeam, date, hours).working : []
      return { id, name, isActive, working: intersect(working, [hours.span]).map(asRange) }
    })
}

function holidayOn(date: string, { settings }: Salon, locale: Locale): string | null {
  const holidays = publicHolidays(settings.holidayRegion, Number(date.slice(0, 4)), locale)
  return holidays.find((holiday) => holiday.date === date)?.name ?? null
}

/** Reads the diary's days by index, so that the cost does not grow with the salon's history. */
export async function readDiary(
  { from, to = from }: DiaryQuery,
  user: RoleHolder,
  locale: Locale,
  now: Date,
): Promise<Diary> {
  const salon = await loadSalon()
  const rules = salonRules(salon)
  const whole = spanOfDays(rules, from, to)
  const [start, end] = [new Date(whole.start), new Date(whole.end)]
  const dayBefore = new Date(spanOfDays(rules, addDays(from, -1)).start)
  const [bookingRows, blockRows] = await Promise.all([
    read.booking.findMany({
      where: { startsAt: { gte: dayBefore, lt: end }, endsAt: { gt: start }, ...ownBookings(user) },
      include: WITH_UNSORTED_LINES,
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
    }),
    read.block.findMany({
      where: { endsAt: { gt: start }, startsAt: { lt: end } },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
    }),
  ])
  const equipped = await markForStaff(
    bookingRows.map((row) => inDiary(row, salon, locale)),
    now,
  )
  const allBookings = await withCareFlags(equipped, salon, user)
  const allBlocks = blockRows
    .filter(({ therapistId }) => therapistId === null || reachesColumn(user, therapistId))
    .map((row) => presentBlock(row, salon))

  const bookingsOn = (day: string): DiaryBooking[] =>
    allBookings.filter(({ date, isAfterMidnight }) => (isAfterMidnight ? addDays(date, -1) : date) === day)

  const days = eachDate(from, to).map((date) => {
    const hours = dayHours(rules, date)
    const { span } = hours
    const open = intersect(hours.open, [span])
    const bookings = bookingsOn(date)
    const carriedOver = bookingsOn(addDays(date, -1)).filter((booking) => runsInto(booking, span.start))
    return {
      date,
      span,
      open: open.map(asRange),
      clockChange: clockChangeIn(open, dayClock(date, rules.timeZone)),
      holiday: holidayOn(date, salon, locale),
      therapists: therapistsOn(date, hours, salon, [...carriedOver, ...bookings]).filter(({ id }) =>
        reachesColumn(user, id),
      ),
      blocks: blocksOn(date, span, allBlocks),
      bookings,
      carriedOver,
    }
  })
  return { days }
}
