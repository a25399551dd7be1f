import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import type { Rows } from '@/lib/platform/db/types'
import { inLanguage, type Locale, type Localized } from '@/lib/platform/i18n/locales'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import { standingOf, type VisitState } from '../news'

/** A `Booking` row with its treatments, in their order. */
export type BookingState = Pick<Rows.Booking, 'status' | 'cancelReason' | 'startsAt' | 'email'> & {
  treatments: { serviceId: number }[]
}

/** A visit as it stood when a mail was queued, so that a later slip cannot get into that mail. */
export interface VisitSnapshot extends VisitState {
  minutes: number
  treatments: string[]
  version: number
}

/** The data of every mail about a change. */
export interface VisitNews {
  visit: VisitSnapshot
  /** What the reader knew until now. */
  known: VisitState | null
  by: 'guest' | 'staff'
}

export function stateOf(booking: BookingState, zone: string): VisitState {
  return {
    standing: standingOf(booking.status, booking.cancelReason),
    ...toWallClock(booking.startsAt.getTime(), zone),
    serviceIds: booking.treatments.map(({ serviceId }) => serviceId),
    email: booking.email,
  }
}

export function snapshotOf(booking: BookingRow, zone: string, locale: Locale): VisitSnapshot {
  return {
    ...stateOf(booking, zone),
    minutes: (booking.endsAt.getTime() - booking.startsAt.getTime()) / MINUTE_MS,
    treatments: booking.treatments.map(({ serviceName }) => inLanguage(serviceName as Localized, locale)),
    version: booking.version,
  }
}
