import { presentPlaces } from '@/lib/bookings/courses/places'
import type { Prisma } from '@/lib/platform/db/types'
import { inLanguage, type Locale, type Localized } from '@/lib/platform/i18n/locales'
import { discounted, fromCents, totalCents } from '@/lib/platform/money/cents'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { BookingStatus, CancelReason } from '../constants'
import type { Booking } from '../schemas'
import { guestName, isErased } from './erased-booking'

export const WITH_TREATMENTS = {
  treatments: { orderBy: { position: 'asc' } },
} satisfies Prisma.BookingInclude
/** For long lists. Prisma cannot split an ordered relation, and SQLite refuses 1,000 ids in one query. */
export const WITH_UNSORTED_TREATMENTS = { treatments: true } satisfies Prisma.BookingInclude
export type BookingRow = Prisma.BookingGetPayload<{ include: typeof WITH_TREATMENTS }>

export function presentBooking(row: BookingRow, salon: Salon, locale: Locale): Booking {
  const { timeZone } = salon.settings
  const inOrder = [...row.treatments].sort((a, b) => a.position - b.position)
  const treatments = inOrder.map((treatment) => ({
    serviceId: treatment.serviceId,
    serviceName: inLanguage(treatment.serviceName as Localized, locale),
    time: toWallClock(treatment.startsAt.getTime(), timeZone).time,
    duration: treatment.duration,
    cleanupMinutes: treatment.cleanupMinutes,
    price: fromCents(treatment.priceCents),
    therapistId: treatment.therapistId,
    therapistName: salon.therapists.find(({ id }) => id === treatment.therapistId)?.name ?? '',
  }))
  const [first] = treatments
  if (!first) throw new Error('A booking has no treatment.')
  const cents = totalCents(row.treatments)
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
    price: fromCents(cents),
    discountPercent: row.discountPercent,
    discountedPrice: fromCents(discounted(cents, row.discountPercent)),
    duration: (row.endsAt.getTime() - row.startsAt.getTime()) / MINUTE_MS,
    treatments,
    courses: presentPlaces(row),
    status: row.status as BookingStatus,
    cancelReason: row.cancelReason as CancelReason | null,
    hasChosenTherapist: row.hasChosenTherapist,
    note: row.note,
    source: row.source,
    version: row.version,
    createdAt: row.createdAt.toISOString(),
  }
}
