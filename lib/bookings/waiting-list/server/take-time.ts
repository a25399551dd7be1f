import { refuseRaisedPrice, requestBooking } from '@/lib/bookings/requests/server/request-booking'
import { read } from '@/lib/platform/db/read'
import { AppError } from '@/lib/platform/http/errors'
import type { Caller } from '@/lib/platform/http/server/caller'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { TakeRequest } from '../schemas'
import { entryPrice } from './entry-price'
import { salonDateOf, therapistOf } from './read-entries'
import { bookingKey, openEntry } from './waiting-link'

/** Books an offered time as the wizard would, which also closes the entry. A closed entry books nothing. */
export async function takeTime(request: TakeRequest, guest: Caller): Promise<void> {
  const { token, date, time } = request
  const entry = await openEntry(read, token)
  if (entry.closedAt) return
  const salon = await loadSalon()
  if (!(entry.dates as string[]).includes(salonDateOf(salon, request))) throw new AppError('time_not_free')
  const { price } = await entryPrice(salon, entry, date)
  const expected = request.expectedPrice ?? price
  if (price > expected) refuseRaisedPrice(expected, price, salon.settings.currency, guest.locale)
  const { name, email, phone } = entry
  const [service, ...extraServiceIds] = entry.serviceIds as number[]
  const therapistId = therapistOf(salon, entry)?.id
  await requestBooking(
    { name, email, phone, service, extraServiceIds, therapistId, date, time },
    { ...guest, idempotencyKey: bookingKey(entry) },
  )
}
