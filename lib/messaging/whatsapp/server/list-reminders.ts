import { bookingBrief } from '@/lib/bookings/core/schemas'
import { presentBooking } from '@/lib/bookings/core/server/present-booking'
import type { Locale } from '@/lib/platform/i18n/locales'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { ReminderList } from '../schemas'
import { messageLink } from './message-link'
import { readTomorrow } from './read-tomorrow'

export async function listReminders(locale: Locale, now: Date): Promise<ReminderList> {
  const salon = await loadSalon()
  const { date, bookings } = await readTomorrow(salon, now)
  const visits = bookings.map(async (row) => ({
    ...bookingBrief.parse(presentBooking(row, salon, locale)),
    locale: row.locale as Locale,
    remind: await messageLink('remind', row, salon),
    openedAt: row.reminderOpenedAt?.toISOString() ?? null,
  }))
  return { date, visits: await Promise.all(visits) }
}
