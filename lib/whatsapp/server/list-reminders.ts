import { bookingBrief } from '@/lib/booking/admin-schemas'
import { presentBooking } from '@/lib/booking/server/present-booking'
import type { Locale } from '@/lib/i18n/locales'
import { loadSalon } from '@/lib/salon/server/load-salon'
import type { ReminderList } from '../schemas'
import { messageLink } from './message-link'
import { readTomorrow } from './read-tomorrow'

export async function listReminders(locale: Locale, now: Date): Promise<ReminderList> {
  const salon = await loadSalon()
  const { date, bookings } = await readTomorrow(salon, now)
  const visits = bookings.map(async (row) => ({
    ...bookingBrief.parse(presentBooking(row, salon, locale)),
    locale: row.locale as Locale,
    remind: await messageLink('remind', row, salon.settings),
    openedAt: row.reminderOpenedAt?.toISOString() ?? null,
  }))
  return { date, visits: await Promise.all(visits) }
}
