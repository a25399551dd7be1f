import { isErased } from '@/lib/bookings/core/server/erased-booking'
import { type BookingRow, WITH_LINES } from '@/lib/bookings/core/server/present-booking'
import type { Reader } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import { VISIT_TOKEN_HEADER } from '@/lib/platform/http/headers'
import { phrase } from '@/lib/platform/i18n/phrase'
import { openRecord, type SentTo } from '@/lib/platform/runtime/record-token'
import { VISIT_PURPOSES } from './guest-link'

export const TOKEN_HEADER_MEANING = { [VISIT_TOKEN_HEADER]: 'What follows the # in `manageUrl`.' }

export function visitToken(request: Request): string {
  return request.headers.get(VISIT_TOKEN_HEADER) ?? ''
}

/** The booking behind a guest's link. A wrong link and an ended one get the same answer. */
export async function openVisit(
  db: Reader,
  token: string,
  now: Date,
  purpose = VISIT_PURPOSES.guestPage,
): Promise<BookingRow & { sentTo: SentTo }> {
  const booking = await openRecord(purpose, token, (id) =>
    db.booking.findUnique({ where: { id }, include: WITH_LINES }),
  )
  if (!booking || isErased(booking) || booking.endsAt <= now) {
    throw new AppError('not_found', { message: phrase('visit.expired.title') })
  }
  return booking
}
