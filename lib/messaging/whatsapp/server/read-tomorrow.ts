import { type BookingRow, WITH_UNSORTED_LINES } from '@/lib/bookings/core/server/present-booking'
import { read } from '@/lib/platform/db/read'
import { addDays, eachDate } from '@/lib/platform/time/dates'
import { dateAt, toInstant } from '@/lib/platform/time/wall-clock'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { IS_OPEN } from '@/lib/scheduling/booking-status'
import { openRanges } from '@/lib/scheduling/opening-hours'

const LONGEST_CLOSURE_DAYS = 60

/** The visits of the next open day, and any that staff have booked on the closed days before it. */
export async function readTomorrow(
  salon: Salon,
  now: Date,
): Promise<{ date: string; bookings: BookingRow[] }> {
  const rules = salonRules(salon)
  const tomorrow = addDays(dateAt(now, rules.timeZone), 1)
  const dates = eachDate(tomorrow, addDays(tomorrow, LONGEST_CLOSURE_DAYS))
  const date = dates.find((day) => openRanges(rules, day).length > 0) ?? tomorrow
  const midnight = (day: string): Date => new Date(toInstant(day, '00:00', rules.timeZone))
  const bookings = await read.booking.findMany({
    where: {
      status: IS_OPEN.listed,
      startsAt: { gte: midnight(tomorrow), lt: midnight(addDays(date, 1)) },
    },
    include: WITH_UNSORTED_LINES,
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
  })
  return { date, bookings }
}
