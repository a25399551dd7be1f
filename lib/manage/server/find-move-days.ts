import { read } from '@/lib/db/read'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { listFreeDays } from '@/lib/scheduling/free-times'
import { loadSchedule } from '@/lib/scheduling/server/load-schedule'
import type { OfferedDay } from '@/lib/scheduling/types'
import { assertChangeable, bookedVisit } from './change-rules'
import { openVisit } from './open-visit'

/** Where a guest may move her visit. Her own time counts as free. */
export async function findMoveDays(
  token: string,
  { from, to }: { from: string; to: string },
  now: Date,
): Promise<OfferedDay[]> {
  const booking = await openVisit(read, token, now)
  const salon = await loadSalon()
  assertChangeable(booking, salon.settings, now)
  const schedule = await loadSchedule(read, salon, { from, to, now, ignoredBookingId: booking.id })
  return listFreeDays(schedule, bookedVisit(salon, booking), from, to)
}
