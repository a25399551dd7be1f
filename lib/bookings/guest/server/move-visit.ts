import { placeBooking } from '@/lib/bookings/core/server/place-booking'
import { AppError } from '@/lib/platform/http/errors'
import { toInstant, type WallClock } from '@/lib/platform/time/wall-clock'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import { planVisit } from '@/lib/scheduling/plan-visit'
import { bookedVisit, isAllowedDay, isOpen } from './change-rules'
import { changeVisit } from './change-visit'

/** It succeeds exactly when `findMoveDays` lists the time. */
export function moveVisit(token: string, { date, time }: WallClock, now: Date): Promise<void> {
  return changeVisit(
    token,
    {
      kind: 'move',
      isDone: (booking, { settings }) =>
        isOpen(booking) && booking.startsAt.getTime() === toInstant(date, time, settings.timeZone),
      async apply(tx, booking, salon) {
        const { id } = booking
        const schedule = await loadSchedule(tx, salon, { from: date, to: date, now, ignoredBookingId: id })
        // `placeBooking` has the laxer rules of staff, and would name whoever is in the way.
        const { conflicts } = planVisit(schedule, bookedVisit(salon, booking), date, time)
        if (conflicts.length > 0 || !isAllowedDay(booking, date, salon.settings))
          throw new AppError('time_not_free')
        await placeBooking(tx, salon, booking, { date, time }, now)
        // A salon that confirms by hand has agreed to the old time only.
        if (booking.status === 'confirmed' && !salon.settings.autoConfirm) {
          await tx.booking.update({ where: { id }, data: { status: 'pending', askedAgainAt: now } })
        }
      },
    },
    now,
  )
}
