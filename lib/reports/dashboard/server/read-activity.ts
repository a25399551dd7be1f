import { raw } from '@prisma/client/runtime/client'
import { VISIT_CENTS_SQL } from '@/lib/bookings/core/prices'
import { read } from '@/lib/platform/db/read'
import { fromCents } from '@/lib/platform/money/cents'
import { addDays, eachDate } from '@/lib/platform/time/dates'
import { FREED, HOLDS_TIME } from '@/lib/scheduling/booking-status'
import { type DayClock, dayClocks } from '@/lib/scheduling/day-clock'
import type { ActivityDay } from '../schemas'

const DAYS_BEFORE = 13
const DAYS_AFTER = 14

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

export async function readBookedValue(days: DayClock[]): Promise<number> {
  const { gte, lt } = during(days)
  const [sum] = await read.$queryRaw<{ cents: unknown }[]>`
    SELECT SUM(${raw(VISIT_CENTS_SQL)}) AS cents FROM "Booking" b
    WHERE b."startsAt" >= ${gte} AND b."startsAt" < ${lt} AND b."status" <> ${FREED}`
  return fromCents(Number(sum?.cents ?? 0))
}
