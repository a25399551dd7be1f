import { found } from '@/lib/api/errors'
import { read } from '@/lib/db/read'
import type { Reader } from '@/lib/db/types'
import type { Locale } from '@/lib/i18n/locales'
import { loadSalon } from '@/lib/salon/server/load-salon'
import type { Booking } from '../admin-schemas'
import { type BookingRow, presentBooking, WITH_TREATMENTS } from './present-booking'

export async function readBookingRow(db: Reader, id: number): Promise<BookingRow> {
  return found(await db.booking.findUnique({ where: { id }, include: WITH_TREATMENTS }))
}

export async function getBooking(id: number, locale: Locale, db: Reader = read): Promise<Booking> {
  return presentBooking(await readBookingRow(db, id), await loadSalon(db), locale)
}
