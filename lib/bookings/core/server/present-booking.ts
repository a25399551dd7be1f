import { storedPlaces } from '@/lib/bookings/courses/places'
import type { Prisma } from '@/lib/platform/db/types'
import type { BookingState } from '@/lib/platform/events/types'
import { inLanguage, type Locale, type Localized } from '@/lib/platform/i18n/locales'
import { fromMills } from '@/lib/platform/money/mills'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { BookingStatus } from '@/lib/scheduling/booking-status'
import { bookedMinutes } from '@/lib/scheduling/lengths'
import type { CancelReason } from '../constants'
import { discountedMills, lineMills, visitMills } from '../prices'
import type { Booking } from '../schemas'
import { guestName, isErased } from './erased-booking'

export const WITH_LINES = {
  lines: { orderBy: { position: 'asc' } },
} satisfies Prisma.BookingInclude
/** Loads lines unsorted, for long lists: Prisma cannot split an ordered relation, and SQLite refuses 1,000 ids. */
export const WITH_UNSORTED_LINES = { lines: true } satisfies Prisma.BookingInclude
export type BookingRow = Prisma.BookingGetPayload<{ include: typeof WITH_LINES }>

export function byPosition<Line extends { position: number }>(lines: Line[]): Line[] {
  return lines.toSorted((a, b) => a.position - b.position)
}

export function presentBooking(row: BookingRow, salon: Salon, locale: Locale): Booking {
  const { timeZone, currency } = salon.settings
  const treatments = byPosition(row.lines).map((line) => ({
    id: line.id,
    serviceId: line.serviceId,
    serviceName: inLanguage(line.serviceName as Localized, locale),
    time: toWallClock(line.startsAt.getTime(), timeZone).time,
    duration: line.duration,
    cleanupMinutes: line.cleanupMinutes,
    price: fromMills(lineMills(line)),
    listPrice: fromMills(line.listPriceMills),
    therapistId: line.therapistId,
    therapistName: salon.therapists.find(({ id }) => id === line.therapistId)?.name ?? '',
  }))
  const [first] = treatments
  if (!first) throw new Error('A booking has no line.')
  return {
    id: row.id,
    clientId: isErased(row) ? null : row.clientId,
    name: guestName(row, locale),
    ...(isErased(row) && { isErased: true }),
    email: row.email,
    phone: row.phone,
    locale: row.locale as Locale,
    service: first.serviceId,
    serviceName: first.serviceName,
    therapistId: first.therapistId,
    ...toWallClock(row.startsAt.getTime(), timeZone),
    endTime: toWallClock(row.endsAt.getTime(), timeZone).time,
    price: fromMills(visitMills(row.lines)),
    discountPercent: row.discountPercent,
    discountedPrice: fromMills(discountedMills(visitMills(row.lines), row.discountPercent, currency)),
    duration: bookedMinutes(row),
    treatments,
    courses: storedPlaces(row),
    status: row.status as BookingStatus,
    cancelReason: row.cancelReason as CancelReason | null,
    usesCourseVisit: row.usesCourseVisit,
    hasChosenTherapist: row.hasChosenTherapist,
    note: row.note,
    source: row.source,
    version: row.version,
    createdAt: row.createdAt.toISOString(),
  }
}

/** The booking as an event holds it. */
export function bookingState(booking: BookingRow, { settings }: Salon): BookingState {
  const { status, cancelReason, version } = booking
  return {
    status,
    cancelReason,
    ...toWallClock(booking.startsAt.getTime(), settings.timeZone),
    minutes: bookedMinutes(booking),
    serviceIds: booking.lines.map(({ serviceId }) => serviceId),
    version,
  }
}
