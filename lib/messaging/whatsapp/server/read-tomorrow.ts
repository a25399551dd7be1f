import { type BookingRow, WITH_UNSORTED_LINES } from '@/lib/bookings/core/server/present-booking'
import { read } from '@/lib/platform/db/read'
import { addDays, eachDate } from '@/lib/platform/time/dates'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { IS_OPEN } from '@/lib/scheduling/booking-status'
import { dayHours } from '@/lib/scheduling/day-hours'
import { salonDateAt, spanOfDays } from '@/lib/scheduling/salon-dates'

const LONGEST_CLOSURE_DAYS = 60

/** The visits of the next open day, and any that staff have booked on the closed days before it. */
export async function readTomorrow(
  salon: Salon,
  now: Date,
): Promise<{ date: string; bookings: BookingRow[] }> {
  const rules = salonRules(salon)
  const tomorrow = addDays(salonDateAt(rules, now), 1)
  const dates = eachDate(tomorrow, addDays(tomorrow, LONGEST_CLOSURE_DAYS))
  const date = dates.find((day) => dayHours(rules, day).open.length > 0) ?? tomorrow
  const { start, end } = spanOfDays(rules, tomorrow, date)
  const bookings = await read.booking.findMany({
    where: {
      status: IS_OPEN.listed,
      startsAt: { gte: new Date(start), lt: new Date(end) },
    },
    include: WITH_UNSORTED_LINES,
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
  })
  return { date, bookings }
}
