import { bookingBrief } from '@/lib/bookings/core/schemas'
import { read } from '@/lib/platform/db/read'
import { findBookings, type Viewer } from '@/lib/reports/dashboard/server/find-bookings'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { progressOf } from '../progress'
import type { FirstRun } from '../schemas'
import { TEST_LINK_SOURCE } from '../steps'

export async function getFirstRun(viewer: Viewer): Promise<FirstRun> {
  const newest = await read.booking.findFirst({
    where: { linkSource: TEST_LINK_SOURCE },
    orderBy: { id: 'desc' },
    select: { id: true },
  })
  const [booking] = newest ? await findBookings(viewer, newest) : []
  return {
    steps: progressOf((await loadSalon()).settings),
    testBooking: booking ? bookingBrief.parse(booking) : null,
  }
}
