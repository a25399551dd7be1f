import type { Contact } from '@/lib/bookings/core/server/match-client'
import { manageUrl } from '@/lib/bookings/guest/server/guest-link'
import type { Reader } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { hashToken } from '@/lib/platform/runtime/tokens'
import { fold } from '@/lib/platform/text/fold'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { serviceIdOf } from '@/lib/salon/catalog/server/public-catalog'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { HOLDS_TIME } from '@/lib/scheduling/booking-status'
import type { Receipt, VisitRequest } from '../schemas'

const REPEAT_WINDOW_MS = 10 * MINUTE_MS

export interface RequestIdentity {
  key: string | null
  fingerprint: string
}

export function identifyRequest(
  salon: Salon,
  request: VisitRequest,
  contact: Contact,
  idempotencyKey: string | null,
): RequestIdentity {
  const { service, serviceSlug, extraServiceIds, date, time } = request
  const visit = [service ?? serviceIdOf(salon, serviceSlug ?? ''), extraServiceIds ?? [], date, time]
  return {
    key: idempotencyKey ? hashToken(idempotencyKey) : null,
    fingerprint: hashToken(JSON.stringify([fold(contact.name), contact.email, contact.phone, ...visit])),
  }
}

/** The first answer, if this request was made before: under its key, or word for word a moment ago. */
export async function findRepeat(
  db: Reader,
  { key, fingerprint }: RequestIdentity,
  startsAt: Date,
  now: Date,
): Promise<Receipt | null> {
  const replayed = key && (await db.bookingRequest.findUnique({ where: { key }, include: { booking: true } }))
  if (replayed) {
    if (replayed.fingerprint !== fingerprint) {
      throw new AppError('conflict', { message: phrase('booking.keyReused') })
    }
    return { ...(replayed.receipt as Receipt), manageUrl: manageUrl(replayed.booking) }
  }
  const first = await db.bookingRequest.findFirst({
    where: {
      fingerprint,
      createdAt: { gt: new Date(now.getTime() - REPEAT_WINDOW_MS) },
      // Once that booking is cancelled or moved, asking again is a new wish.
      booking: { startsAt, status: HOLDS_TIME.negated },
    },
  })
  // Leave out the guest's link, since anyone who knows her details can repeat her request.
  return first ? (first.receipt as Receipt) : null
}
