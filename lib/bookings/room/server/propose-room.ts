import { askedVisit } from '@/lib/bookings/desk/server/find-desk-times'
import { read } from '@/lib/platform/db/read'
import type { Locale } from '@/lib/platform/i18n/locales'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { RoomQuery, RoomReply } from '../schemas'
import { findRoom } from './find-room'

/** Proposes how to free the time that staff want for a new or a moved booking. */
export async function proposeRoom(query: RoomQuery, locale: Locale, now: Date): Promise<RoomReply> {
  const { date, time, bookingId, declinedIds } = query
  const salon = await loadSalon()
  const { visit, clientId } = await askedVisit(salon, query)
  const days = { from: date, to: date, now, ignoredBookingId: bookingId, clientId }
  const need = { visit, wishes: [{ date, time }], clientId, bookingId, declinedIds }
  return findRoom(salon, await loadSchedule(read, salon, days), need, locale)
}
