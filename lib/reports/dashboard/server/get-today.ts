import { ownBookings } from '@/lib/accounts/scope/server/own-records'
import type { Booking } from '@/lib/bookings/core/schemas'
import { markForStaff } from '@/lib/bookings/desk/server/mark-for-staff'
import { read } from '@/lib/platform/db/read'
import type { Prisma } from '@/lib/platform/db/types'
import { addDays } from '@/lib/platform/time/dates'
import { withCareFlags } from '@/lib/reports/diary/server/with-care-flags'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { IS_OPEN } from '@/lib/scheduling/booking-status'
import { dayHours } from '@/lib/scheduling/day-hours'
import { salonDateAt, spanOfDays } from '@/lib/scheduling/salon-dates'
import { INCOMPLETE_DAYS, type Today } from '../schemas'
import {
  bookedOn,
  findBookings,
  notOver,
  REQUESTS_SHOWN,
  type Viewer,
  waitingRequests,
} from './find-bookings'

const INCOMPLETE_SHOWN = 4

export async function getToday(viewer: Viewer): Promise<Today> {
  const { user, now } = viewer
  const salon = await loadSalon()
  const rules = salonRules(salon)
  const date = salonDateAt(rules, now)
  const span = spanOfDays(rules, addDays(date, -INCOMPLETE_DAYS), date)
  const dayStart = new Date(spanOfDays(rules, date).start)

  const open = { status: IS_OPEN.listed, startsAt: { gte: new Date(span.start), lt: new Date(span.end) } }
  const arrived = { arrivedAt: { not: null } }
  const here = { ...open, ...arrived, OR: [{ startsAt: { gte: dayStart } }, { endsAt: { gt: now } }] }
  const next = { AND: [open, notOver(now)], arrivedAt: null }
  // A request that lapsed was no visit, unless the guest came all the same.
  const incomplete = {
    ...open,
    endsAt: { lte: now },
    OR: [
      { status: 'confirmed', arrivedAt: null },
      { ...arrived, startsAt: { lt: dayStart } },
    ],
  }

  const list = async (...query: [Prisma.BookingWhereInput, number?, Prisma.SortOrder?]): Promise<Booking[]> =>
    markForStaff(await findBookings(viewer, ...query), now)
  const count = (where: Prisma.BookingWhereInput): Promise<number> =>
    read.booking.count({ where: { ...where, ...ownBookings(user) } })

  return {
    date,
    isOpen: dayHours(rules, date).open.length > 0,
    bookingCount: await count(bookedOn(rules, date)),
    here: await withCareFlags(await list(here), salon, user),
    next: await withCareFlags(await list(next), salon, user),
    requests: await list(waitingRequests(now), REQUESTS_SHOWN),
    requestCount: await count(waitingRequests(now)),
    incomplete: await list(incomplete, INCOMPLETE_SHOWN, 'desc'),
    incompleteCount: await count(incomplete),
  }
}
