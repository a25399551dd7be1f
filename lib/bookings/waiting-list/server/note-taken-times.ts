import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import type { Transaction } from '@/lib/platform/db/types'
import { paced } from '@/lib/platform/runtime/in-chunks'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { holdsTime } from '@/lib/scheduling/booking-status'
import { dayHours } from '@/lib/scheduling/day-hours'
import { overlaps, subtract } from '@/lib/scheduling/intervals'
import { timeFinder } from '../fitting-times'
import { readStretches, stretchKeys, wallMinute } from '../stretches'
import { readEntries, todayIn, toWaiter } from './read-entries'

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
  const date = todayIn(salon, booking.startsAt)
  const { span } = dayHours(salonRules(salon), date)
  const midnight = wallMinute({ date, time: '00:00' })
  const thatDay = { start: midnight + span.start, end: midnight + span.end }
  const entries = await readEntries(tx, { closedAt: null, lastDate: { gte: date } })
  const waiters = entries
    .map((entry) => toWaiter(salon, entry, now))
    .filter((her) => readStretches(her.freeWhenAsked).some((stretch) => overlaps(stretch, thatDay)))
  if (waiters.length === 0) return

  const find = timeFinder(await loadSchedule(tx, salon, { from: date, to: date, now }), { staff: true })
  for await (const { id, freeWhenAsked: before, ...wish } of paced(waiters)) {
    const taken = subtract([thatDay], find({ ...wish, dates: [date] }).stretches)
    const freeWhenAsked = stretchKeys(subtract(readStretches(before), taken))
    if (freeWhenAsked.join() === before.join()) continue
    await tx.waitingEntry.updateMany({ where: { id }, data: { freeWhenAsked, version: { increment: 1 } } })
  }
}
