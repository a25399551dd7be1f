import { read } from '@/lib/platform/db/read'
import { fromCents } from '@/lib/platform/money/cents'
import { addDays, eachDate } from '@/lib/platform/time/dates'
import { type DayClock, dayClocks } from '@/lib/scheduling/day-clock'
import type { ActivityDay } from '../schemas'

const DAYS_BEFORE = 13
const DAYS_AFTER = 14

/** A list, where "not cancelled" would keep the database from using its index. */
export const NOT_CANCELLED = { in: ['pending', 'confirmed', 'completed'] }

export function activityDays(today: string, zone: string): DayClock[] {
  return dayClocks(eachDate(addDays(today, -DAYS_BEFORE), addDays(today, DAYS_AFTER)), zone)
}

export function during(days: DayClock[]): { gte: Date; lt: Date } {
  return { gte: new Date(days[0]?.start ?? 0), lt: new Date(days.at(-1)?.end ?? 0) }
}

/** Counts each day's bookings. The index on status and start answers this without reading the table. */
export async function readActivity(days: DayClock[]): Promise<ActivityDay[]> {
  const groups = await read.booking.groupBy({
    by: ['status', 'startsAt'],
    where: { status: NOT_CANCELLED, startsAt: during(days) },
    _count: true,
  })
  const activity = days.map(({ date }) => ({ date, confirmed: 0, pending: 0 }))
  for (const { status, startsAt, _count } of groups) {
    const day = activity[days.findIndex(({ end }) => startsAt.getTime() < end)]
    if (day) day[status === 'pending' ? 'pending' : 'confirmed'] += _count
  }
  return activity
}

/** As in the reports: after member discounts, which are rounded once for each visit. */
export async function readBookedValue(days: DayClock[]): Promise<number> {
  const { gte, lt } = during(days)
  const [sum] = await read.$queryRaw<{ cents: unknown }[]>`
    SELECT SUM((
      (SELECT SUM(t."priceCents") FROM "BookedTreatment" t WHERE t."bookingId" = b."id")
        * (100 - b."discountPercent") + 50
    ) / 100) AS cents
    FROM "Booking" b
    WHERE b."startsAt" >= ${gte} AND b."startsAt" < ${lt} AND b."status" <> 'cancelled'`
  return fromCents(Number(sum?.cents ?? 0))
}
