import { can, type RoleHolder } from '@/lib/accounts/permissions'
import { type BookingBrief, bookingBrief } from '@/lib/bookings/core/schemas'
import { presentBooking, WITH_LINES } from '@/lib/bookings/core/server/present-booking'
import { areRequestsPaused } from '@/lib/bookings/requests/server/request-cap'
import { read } from '@/lib/platform/db/read'
import type { Prisma } from '@/lib/platform/db/types'
import type { Locale } from '@/lib/platform/i18n/locales'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { DAY_MS } from '@/lib/platform/time/dates'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { HOLDS_TIME } from '@/lib/scheduling/booking-status'
import { openRanges } from '@/lib/scheduling/opening-hours'
import { launchChecklist } from '../checklist'
import type { DashboardSummary } from '../schemas'
import { countBookings } from './count-bookings'
import { activityDays, during, readActivity, readBookedValue } from './read-activity'

const REQUESTS_SHOWN = 6

interface Viewer {
  user: RoleHolder
  locale: Locale
  now: Date
}

export async function getSummary({ user, locale, now }: Viewer): Promise<DashboardSummary> {
  const salon = await loadSalon()
  const { settings } = salon
  const today = dateAt(now, settings.timeZone)
  const days = activityDays(today, settings.timeZone)

  async function earliest(where: Prisma.BookingWhereInput, take?: number): Promise<BookingBrief[]> {
    const orderBy = [{ startsAt: 'asc' as const }, { id: 'asc' as const }]
    const rows = await read.booking.findMany({ where, include: WITH_LINES, orderBy, take })
    return rows.map((row) => bookingBrief.parse(presentBooking(row, salon, locale)))
  }
  // No visit lasts a day, which gives the index a lower bound.
  const notOver = { startsAt: { gte: new Date(now.getTime() - DAY_MS) }, endsAt: { gt: now } }

  return {
    ...(await countBookings()),
    servicesCount: salon.services.filter(({ archivedAt }) => !archivedAt).length,
    blockedSlotsCount: await read.block.count({ where: { endsAt: { gt: now } } }),
    activity: await readActivity(days),
    today: await earliest({
      status: HOLDS_TIME.listed,
      startsAt: during(days.filter(({ date }) => date === today)),
    }),
    isOpenToday: openRanges(salonRules(salon), today).length > 0,
    areRequestsPaused: await areRequestsPaused(read, settings, now),
    requests: await earliest({ status: 'pending', ...notOver }, REQUESTS_SHOWN),
    ...(can(user, 'reports:read') && { bookedValue: await readBookedValue(days) }),
    ...(can(user, 'settings:write') && { checklist: launchChecklist(settings, isMailOn()) }),
  }
}
