import { raw } from '@prisma/client/runtime/client'
import { can, type RoleHolder } from '@/lib/accounts/permissions'
import { discountedMillsSql } from '@/lib/bookings/core/prices'
import { type Booking, bookingBrief } from '@/lib/bookings/core/schemas'
import { presentBooking, WITH_LINES } from '@/lib/bookings/core/server/present-booking'
import { countingAsVisitSql } from '@/lib/bookings/core/server/visit-filters'
import { markShortIntervals } from '@/lib/bookings/courses/server/read-sessions'
import { areRequestsPaused } from '@/lib/bookings/requests/server/request-cap'
import { read } from '@/lib/platform/db/read'
import type { Prisma } from '@/lib/platform/db/types'
import type { Locale } from '@/lib/platform/i18n/locales'
import { fromMills } from '@/lib/platform/money/mills'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { addDays, DAY_MS, eachDate } from '@/lib/platform/time/dates'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { HOLDS_TIME } from '@/lib/scheduling/booking-status'
import { dayHours } from '@/lib/scheduling/day-hours'
import { salonDateAt, spanOfDays } from '@/lib/scheduling/salon-dates'
import type { Interval, OpeningRules } from '@/lib/scheduling/types'
import { launchChecklist } from '../checklist'
import type { ActivityDay, DashboardSummary } from '../schemas'

type Counts = Pick<DashboardSummary, 'totalBookings' | 'confirmed' | 'pending'>

async function countBookings(): Promise<Counts> {
  // Count in raw SQL, because Prisma's `count` wraps a subquery that makes SQLite visit every row.
  const [all] = await read.$queryRaw<{ total: bigint }[]>`SELECT COUNT(*) AS total FROM "Booking"`
  return {
    totalBookings: Number(all?.total),
    confirmed: await read.booking.count({ where: { status: 'confirmed' } }),
    pending: await read.booking.count({ where: { status: 'pending' } }),
  }
}

const DAYS_BEFORE = 13
const DAYS_AFTER = 14

type Day = Interval & { date: string }

function activityDays(today: string, rules: OpeningRules): Day[] {
  const dates = eachDate(addDays(today, -DAYS_BEFORE), addDays(today, DAYS_AFTER))
  return dates.map((date) => ({ date, ...spanOfDays(rules, date) }))
}

function during(days: Day[]): { gte: Date; lt: Date } {
  return { gte: new Date(days[0]?.start ?? 0), lt: new Date(days.at(-1)?.end ?? 0) }
}

/** Counts each day's bookings. The index on status and start answers this without reading the table. */
async function readActivity(days: Day[]): Promise<ActivityDay[]> {
  const groups = await read.booking.groupBy({
    by: ['status', 'startsAt'],
    where: { status: HOLDS_TIME.listed, startsAt: during(days) },
    _count: true,
  })
  const activity = days.map(({ date }) => ({ date, confirmed: 0, pending: 0 }))
  for (const { status, startsAt, _count } of groups) {
    const day = activity[days.findIndex(({ end }) => startsAt.getTime() < end)]
    if (day) day[status === 'pending' ? 'pending' : 'confirmed'] += _count
  }
  return activity
}

async function readBookedValue(days: Day[], currency: string, now: Date): Promise<number> {
  const { gte, lt } = during(days)
  const [sum] = await read.$queryRaw<{ mills: unknown }[]>`
    SELECT SUM(${raw(discountedMillsSql(currency))}) AS mills FROM "Booking" b
    WHERE b."startsAt" >= ${gte} AND b."startsAt" < ${lt} AND ${countingAsVisitSql('b', now)}`
  return fromMills(Number(sum?.mills ?? 0))
}

const REQUESTS_SHOWN = 6

interface Viewer {
  user: RoleHolder
  locale: Locale
  now: Date
}

export async function getSummary({ user, locale, now }: Viewer): Promise<DashboardSummary> {
  const salon = await loadSalon()
  const { settings } = salon
  const rules = salonRules(salon)
  const today = salonDateAt(rules, now)
  const days = activityDays(today, rules)

  async function earliest(where: Prisma.BookingWhereInput, take?: number): Promise<Booking[]> {
    const orderBy = [{ startsAt: 'asc' as const }, { id: 'asc' as const }]
    const rows = await read.booking.findMany({ where, include: WITH_LINES, orderBy, take })
    return rows.map((row) => presentBooking(row, salon, locale))
  }
  const todays = await earliest({
    status: HOLDS_TIME.listed,
    startsAt: during(days.filter(({ date }) => date === today)),
  })
  // No visit lasts a day, which gives the index a lower bound.
  const notOver = { startsAt: { gte: new Date(now.getTime() - DAY_MS) }, endsAt: { gt: now } }
  const requests = await earliest({ status: 'pending', ...notOver }, REQUESTS_SHOWN)
  const marked = await markShortIntervals([...todays, ...requests], now)
  const briefs = marked.map((booking) => bookingBrief.parse(booking))

  return {
    ...(await countBookings()),
    servicesCount: salon.services.filter(({ archivedAt }) => !archivedAt).length,
    blockedSlotsCount: await read.block.count({ where: { endsAt: { gt: now } } }),
    activity: await readActivity(days),
    today: briefs.slice(0, todays.length),
    isOpenToday: dayHours(rules, today).open.length > 0,
    areRequestsPaused: await areRequestsPaused(read, settings, now),
    requests: briefs.slice(todays.length),
    ...(can(user, 'reports:read') && { bookedValue: await readBookedValue(days, settings.currency, now) }),
    ...(can(user, 'settings:write') && {
      checklist: launchChecklist(settings, isMailOn()),
      suggestsEdgeTimes: !settings.offerEdgeTimes && !settings.tickedOff.includes('edgeTimes'),
    }),
  }
}
