import type { Page } from '@/lib/api/page'
import type { Booking } from '@/lib/booking/admin-schemas'
import { presentBooking, WITH_UNSORTED_TREATMENTS } from '@/lib/booking/server/present-booking'
import { read } from '@/lib/db/read'
import type { Locale } from '@/lib/i18n/locales'
import { loadSalon } from '@/lib/salon/server/load-salon'
import type { VisitsQuery } from '../schemas'
import { assertClientExists } from './assert-client-exists'
import { upcoming } from './upcoming'

/** Her upcoming bookings, the next first, or all the others, the latest first. */
export async function listVisits(
  clientId: number,
  { when, limit, offset }: VisitsQuery,
  now: Date,
  locale: Locale,
): Promise<Page<Booking>> {
  await assertClientExists(clientId)
  const salon = await loadSalon()
  const where = { clientId, ...(when === 'upcoming' ? upcoming(now) : { NOT: upcoming(now) }) }
  const order = when === 'upcoming' ? 'asc' : 'desc'
  const rows = await read.booking.findMany({
    where,
    include: WITH_UNSORTED_TREATMENTS,
    orderBy: [{ startsAt: order }, { id: order }],
    take: limit,
    skip: offset,
  })
  return {
    items: rows.map((row) => presentBooking(row, salon, locale)),
    total: await read.booking.count({ where }),
  }
}
