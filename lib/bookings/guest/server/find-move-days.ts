import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import { toLineToPlan } from '@/lib/bookings/core/server/resolve-visit'
import { read } from '@/lib/platform/db/read'
import { addDays } from '@/lib/platform/time/dates'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { listFreeDays } from '@/lib/scheduling/free-times'
import type { OfferedDay } from '@/lib/scheduling/types'
import { askedFor } from './asked-for'
import { assertChangeable, readAllowedDays } from './change-rules'
import { openVisit } from './open-visit'

interface Days {
  from: string
  to: string
}

/** Lists the days and times to which a guest can move her visit. Its own time counts as free. */
export async function listMoveDays(
  salon: Salon,
  booking: BookingRow,
  { from, to }: Days,
  now: Date,
): Promise<OfferedDay[]> {
  const schedule = await loadSchedule(read, salon, { from, to, now, ignoredBookingId: booking.id })
  const { requiredIds } = askedFor(salon, booking)
  const isAllowed = await readAllowedDays(read, booking, salon.settings, now)
  const visit = booking.lines.map((line, position) => toLineToPlan(salon, line, requiredIds[position]))
  const none = { availableSlots: [], recommended: [] }
  return listFreeDays(schedule, visit, from, to).map((day) => ({
    ...day,
    ...(!isAllowed(day.date) && none),
    ...(day.afterMidnight && !isAllowed(addDays(day.date, 1)) && { afterMidnight: none }),
  }))
}

export async function findMoveDays(token: string, days: Days, now: Date): Promise<OfferedDay[]> {
  const booking = await openVisit(read, token, now)
  const salon = await loadSalon()
  assertChangeable(booking, salon.settings, now)
  return listMoveDays(salon, booking, days, now)
}
