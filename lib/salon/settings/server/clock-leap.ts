import { read } from '@/lib/platform/db/read'
import { DAY_MS } from '@/lib/platform/time/dates'
import { SALON_ID } from './load-salon'

/** A clock that is ahead by less than this deletes nothing that is still in use. */
const LEAP_MS = 7 * DAY_MS

/** The last reading of the clock that was believed. Before the first, the change log stands in for it. */
export async function lastSeenClock(now: Date): Promise<Date> {
  const { clockSeenAt } = await read.salon.findUniqueOrThrow({ where: { id: SALON_ID } })
  return clockSeenAt ?? (await read.change.findFirst({ orderBy: { id: 'desc' } }))?.at ?? now
}

/** Whether the clock is far ahead of that reading. A server that was off for long looks the same. */
export async function hasClockLeapt(now: Date): Promise<boolean> {
  return now.getTime() - (await lastSeenClock(now)).getTime() > LEAP_MS
}

/** Makes a job that deletes by date sit out a leap of the clock. */
export function unlessClockLeapt(job: (now: Date) => Promise<void>): (now: Date) => Promise<void> {
  return async (now) => {
    if (!(await hasClockLeapt(now))) await job(now)
  }
}
