import { raw } from '@prisma/client/runtime/client'
import { can } from '@/lib/accounts/permissions'
import { discountedMillsSql } from '@/lib/bookings/core/prices'
import { bookingBrief } from '@/lib/bookings/core/schemas'
import { countingAsVisitSql } from '@/lib/bookings/core/server/visit-filters'
import { markForStaff } from '@/lib/bookings/desk/server/mark-for-staff'
import { areRequestsPaused } from '@/lib/bookings/requests/server/request-cap'
import { read } from '@/lib/platform/db/read'
import { forThisMinute } from '@/lib/platform/db/until-change'
import { fromMills } from '@/lib/platform/money/mills'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { addDays, eachDate } from '@/lib/platform/time/dates'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { HOLDS_TIME } from '@/lib/scheduling/booking-status'
import { dayHours } from '@/lib/scheduling/day-hours'
import { salonDateAt, spanOfDays } from '@/lib/scheduling/salon-dates'
import type { Interval, OpeningRules } from '@/lib/scheduling/types'
import { offeredSteps } from '@/lib/reports/first-run/progress'
import { launchChecklist } from '../checklist'
import type { ActivityDay, DashboardSummary } from '../schemas'
import { bookedOn, findBookings, REQUESTS_SHOWN, type Viewer, waitingRequests } from './find-bookings'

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

async function readSummary(viewer: Viewer): Promise<DashboardSummary> {
  const { user, now } = viewer
  const salon = await loadSalon()
  const { settings } = salon
  const rules = salonRules(salon)
  const today = salonDateAt(rules, now)
  const days = activityDays(today, rules)

  const todays = await findBookings(viewer, bookedOn(rules, today))
  const requests = await findBookings(viewer, waitingRequests(now), REQUESTS_SHOWN)
  const marked = await markForStaff([...todays, ...requests], now)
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
      firstRun: offeredSteps(settings),
      suggestsEdgeTimes: !settings.offerEdgeTimes && !settings.tickedOff.includes('edgeTimes'),
    }),
  }
}

export function getSummary({ user, locale, now }: Viewer): Promise<DashboardSummary> {
  return forThisMinute(now, ['dashboard', user, locale], () => readSummary({ user, locale, now }))
}
