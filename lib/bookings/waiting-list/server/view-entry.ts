import { visitMills } from '@/lib/bookings/core/prices'
import { termsOf } from '@/lib/bookings/core/server/line-terms'
import { manageUrl } from '@/lib/bookings/guest/server/guest-link'
import { read } from '@/lib/platform/db/read'
import type { Rows } from '@/lib/platform/db/types'
import type { Locale } from '@/lib/platform/i18n/locales'
import { fromMills } from '@/lib/platform/money/mills'
import { hashToken } from '@/lib/platform/runtime/tokens'
import { toWallClock, type WallClock } from '@/lib/platform/time/wall-clock'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import type { BookingStatus } from '@/lib/scheduling/booking-status'
import { visitMinutes } from '@/lib/scheduling/lengths'
import { timeFinder, timeKey } from '../fitting-times'
import type { LookRequest, WaitingView } from '../schemas'
import { isMailed, offersOf, presentWish, scheduleFor, servicesOf, todayIn, toWaiter } from './read-entries'
import { bookingKey, openEntry } from './waiting-link'

const OTHER_TIMES_SHOWN = 8

/** Finds the booking that this entry's link made. Any other may belong to someone else with the same details. */
async function bookedByLink(salon: Salon, entry: Rows.WaitingEntry): Promise<WaitingView['booking']> {
  const where = { key: hashToken(bookingKey(entry)) }
  const booking = (await read.bookingRequest.findUnique({ where, select: { booking: true } }))?.booking
  if (!booking) return null
  const start = toWallClock(booking.startsAt.getTime(), salon.settings.timeZone)
  return { ...start, status: booking.status as BookingStatus, manageUrl: manageUrl(booking) }
}

/** Lists the times on a guest's page. Other times show only if she was told of them, or she could jump the queue. */
async function offeredTimes(
  salon: Salon,
  entry: Rows.WaitingEntry,
  named: WallClock | undefined,
  now: Date,
): Promise<Pick<WaitingView, 'offer' | 'otherTimes'>> {
  const waiter = toWaiter(salon, entry, now)
  const free = timeFinder(await scheduleFor(salon, [waiter], now))(waiter)
  const told = new Set(offersOf(entry).flatMap(({ timeKeys }) => timeKeys))
  const toldAndFree = free.filter((start) => told.has(timeKey(start)))
  const offer = named ?? toldAndFree[0]
  if (!offer) return { offer: null, otherTimes: [] }
  const isOffer = (start: WallClock): boolean => timeKey(start) === timeKey(offer)
  return {
    offer: { ...offer, isFree: free.some(isOffer) },
    otherTimes: toldAndFree.filter((start) => !isOffer(start)).slice(0, OTHER_TIMES_SHOWN),
  }
}

/** Reads what a waiting guest's link shows. It changes nothing, so a mail scanner that opens it does no harm. */
export async function viewEntry(request: LookRequest, locale: Locale, now: Date): Promise<WaitingView> {
  const { token, date, time } = request
  const entry = await openEntry(read, token)
  const salon = await loadSalon()
  const services = servicesOf(salon, entry)
  const view = {
    ...presentWish(salon, entry, locale, now),
    isMailed: isMailed(entry),
    price: fromMills(visitMills(services.map(termsOf))),
    duration: visitMinutes(services),
    offer: null,
    otherTimes: [],
    booking: entry.closedAt && (await bookedByLink(salon, entry)),
  }
  if (entry.closedAt) return { ...view, state: view.booking ? 'booked' : 'closed' }
  if (entry.lastDate < todayIn(salon, now)) return { ...view, state: 'expired' }
  const named = date && time ? { date, time } : undefined
  return { ...view, state: 'waiting', ...(await offeredTimes(salon, entry, named, now)) }
}
