import { bookingBrief } from '@/lib/bookings/core/schemas'
import { read } from '@/lib/platform/db/read'
import { findBookings, type Viewer } from '@/lib/reports/dashboard/server/find-bookings'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { progressOf } from '../progress'
import type { FirstRun } from '../schemas'
import { TEST_LINK_SOURCE } from '../steps'

/** The link source has no index and the last step asks every few seconds, so only the newest bookings are searched. */
export const BOOKINGS_SEARCHED = 1000

export async function getFirstRun(viewer: Viewer): Promise<FirstRun> {
  const last = await read.booking.findFirst({ orderBy: { id: 'desc' }, select: { id: true } })
  const newest = await read.booking.findFirst({
    where: { id: { gt: (last?.id ?? 0) - BOOKINGS_SEARCHED }, linkSource: TEST_LINK_SOURCE },
    orderBy: { id: 'desc' },
    select: { id: true },
  })
  const [booking] = newest ? await findBookings(viewer, newest) : []
  return {
    steps: progressOf((await loadSalon()).settings),
    testBooking: booking ? bookingBrief.parse(booking) : null,
  }
}
