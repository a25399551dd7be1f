import { bookingBrief } from '@/lib/booking/admin-schemas'
import { presentBooking, WITH_UNSORTED_TREATMENTS } from '@/lib/booking/server/present-booking'
import { read } from '@/lib/db/read'
import type { Locale } from '@/lib/i18n/locales'
import { loadSalon, type Salon } from '@/lib/salon/server/load-salon'
import { openRanges } from '@/lib/scheduling/opening-hours'
import { salonRules } from '@/lib/scheduling/server/salon-rules'
import { addDays, eachDate } from '@/lib/time/dates'
import { toInstant, toWallClock } from '@/lib/time/wall-clock'
import type { ReminderList } from '../schemas'
import { messageLink } from './message-link'

const LONGEST_CLOSURE_DAYS = 60

function firstOpenFrom(salon: Salon, first: string): string {
  const dates = eachDate(first, addDays(first, LONGEST_CLOSURE_DAYS))
  return dates.find((date) => openRanges(salonRules(salon), date).length > 0) ?? first
}

/** The guests of the next open day, and any whom staff have booked on the closed days before it. */
export async function listReminders(locale: Locale, now: Date): Promise<ReminderList> {
  const salon = await loadSalon()
  const { settings } = salon
  const tomorrow = addDays(toWallClock(now.getTime(), settings.timeZone).date, 1)
  const date = firstOpenFrom(salon, tomorrow)
  const midnight = (day: string): Date => new Date(toInstant(day, '00:00', settings.timeZone))
  const rows = await read.booking.findMany({
    where: {
      status: { in: ['pending', 'confirmed'] },
      startsAt: { gte: midnight(tomorrow), lt: midnight(addDays(date, 1)) },
    },
    include: WITH_UNSORTED_TREATMENTS,
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
  })
  const visits = rows.map(async (row) => ({
    ...bookingBrief.parse(presentBooking(row, salon, locale)),
    locale: row.locale as Locale,
    remind: await messageLink('remind', row, settings),
    openedAt: row.reminderOpenedAt?.toISOString() ?? null,
  }))
  return { date, visits: await Promise.all(visits) }
}
