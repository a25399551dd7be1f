import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import type { Transaction } from '@/lib/platform/db/types'
import { paced } from '@/lib/platform/runtime/in-chunks'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { holdsTime } from '@/lib/scheduling/booking-status'
import { timeFinder, withoutTaken } from '../fitting-times'
import { readEntries, toWaiter } from './read-entries'

/**
 * Runs before a booking gives up its time. A waiting guest no longer passes over the times that are taken now, so
 * she hears of those that come free. The job's next look could be too late to see that they were taken.
 */
export async function noteTakenTimes(
  tx: Transaction,
  salon: Salon,
  booking: BookingRow,
  now: Date,
): Promise<void> {
  if (!holdsTime(booking) || booking.endsAt <= now) return
  const date = dateAt(booking.startsAt, salon.settings.timeZone)
  const entries = await readEntries(tx, { closedAt: null, lastDate: { gte: date } })
  const isThatDay = (key: string): boolean => key.startsWith(date)
  const waiters = entries
    .map((entry) => toWaiter(salon, entry, now))
    .filter((her) => her.freeWhenAsked.some(isThatDay))
  if (waiters.length === 0) return

  const find = timeFinder(await loadSchedule(tx, salon, { from: date, to: date, now }), { staff: true })
  for await (const { id, freeWhenAsked: before, ...wish } of paced(waiters)) {
    const stillFree = withoutTaken(before.filter(isThatDay), find({ ...wish, dates: [date] }))
    const freeWhenAsked = before.filter((key) => !isThatDay(key) || stillFree.includes(key))
    if (freeWhenAsked.length === before.length) continue
    await tx.waitingEntry.updateMany({ where: { id }, data: { freeWhenAsked, version: { increment: 1 } } })
  }
}
