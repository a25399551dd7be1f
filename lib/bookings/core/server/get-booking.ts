import { read } from '@/lib/platform/db/read'
import type { Reader } from '@/lib/platform/db/types'
import { found } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { Booking } from '../schemas'
import { type BookingRow, presentBooking, WITH_LINES } from './present-booking'

export async function readBookingRow(db: Reader, id: number): Promise<BookingRow> {
  return found(await db.booking.findUnique({ where: { id }, include: WITH_LINES }))
}

export async function getBooking(id: number, locale: Locale, db: Reader = read): Promise<Booking> {
  return presentBooking(await readBookingRow(db, id), await loadSalon(db), locale)
}
