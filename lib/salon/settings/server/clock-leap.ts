import { read } from '@/lib/platform/db/read'
import { DAY_MS } from '@/lib/platform/time/dates'
import { SALON_ID } from './load-salon'

/** A clock that is ahead by less than this deletes nothing that is still in use. */
const LEAP_MS = 7 * DAY_MS
const LONGEST_HOLIDAY_MS = 45 * DAY_MS

/** The last reading of the clock that was believed. Before the first, the change log stands in for it. */
export async function lastSeenClock(now: Date): Promise<Date> {
  const { clockSeenAt } = await read.salon.findUniqueOrThrow({ where: { id: SALON_ID } })
  return clockSeenAt ?? (await read.change.findFirst({ orderBy: { id: 'desc' } }))?.at ?? now
}

/** Names the gap between that reading and the clock. A wrong clock and a server that was off look the same. */
export async function clockLeap(now: Date): Promise<'none' | 'holiday' | 'far'> {
  const gapMs = now.getTime() - (await lastSeenClock(now)).getTime()
  if (gapMs <= LEAP_MS) return 'none'
  return gapMs <= LONGEST_HOLIDAY_MS ? 'holiday' : 'far'
}

/** Makes a job that deletes by date sit out a leap of the clock. */
export function unlessClockLeapt(job: (now: Date) => Promise<void>): (now: Date) => Promise<void> {
  return async (now) => {
    if ((await clockLeap(now)) === 'none') await job(now)
  }
}
