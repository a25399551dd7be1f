import type { Booking } from '@/lib/bookings/core/schemas'
import { commitBooking } from '@/lib/bookings/core/server/commit/commit-booking'
import { getBooking } from '@/lib/bookings/core/server/get-booking'
import { type Contact, findClient } from '@/lib/bookings/core/server/match-client'
import { placeVisit } from '@/lib/bookings/core/server/place-visit'
import { type BookingRow, presentBooking } from '@/lib/bookings/core/server/present-booking'
import { requestedLines } from '@/lib/bookings/core/server/resolve-visit'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Reader, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { fieldError } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { hashToken } from '@/lib/platform/runtime/tokens'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { requirePhone } from '@/lib/salon/settings/server/require-phone'
import { chosenTherapist } from '@/lib/salon/team/server/chosen-therapist'
import type { DeskBookingRequest } from '../schemas'
import { editLines } from './edit-lines'

async function contactOf(db: Reader, { settings }: Salon, request: DeskBookingRequest): Promise<Contact> {
  const { clientId, name, email = null, phone, source } = request
  if (clientId) {
    const select = { name: true, email: true, phone: true, locale: true }
    const client = await db.client.findUnique({ where: { id: clientId, erasedAt: null }, select })
    if (!client) throw fieldError('clientId', phrase('errors.not_found'))
    return { ...client, locale: request.locale ?? (client.locale as Locale) }
  }
  if (!name) throw fieldError('name', phrase('validation.required'))
  if (!phone && source !== 'walk-in') throw fieldError('phone', phrase('validation.required'))
  return {
    name,
    email,
    phone: phone ? requirePhone(phone, settings) : null,
    locale: request.locale ?? settings.locale,
  }
}

/** Places and commits a booking by staff. `plannedIds` take the lines for which the request names no therapist. */
export async function enterBooking(
  tx: Transaction,
  salon: Salon,
  request: DeskBookingRequest,
  actor: Actor,
  plannedIds: number[] = [],
): Promise<BookingRow> {
  const { date, time, status, source, note, overbook, treatments } = request
  const contact = await contactOf(tx, salon, request)
  const clientId = request.clientId ?? (await findClient(tx, contact))
  const lines = treatments
    ? editLines(salon, [], treatments)
    : requestedLines(salon, request, { isByStaff: true })
  const therapistId = chosenTherapist(salon, request.therapistId)
  const requiredIds = lines.map(
    (_, position) =>
      chosenTherapist(salon, treatments?.[position]?.therapistId) ?? therapistId ?? plannedIds[position],
  )
  const wish = { date, time, lines, requiredIds, isByStaff: true, overbook }
  return commitBooking(tx, actor, null, {
    ...contact,
    ...(await placeVisit(tx, salon, { ...wish, clientId }, actor.now)),
    clientId,
    status,
    source,
    note,
    isFlexible: request.isFlexible,
    discountPercent: request.hasDiscount === false ? 0 : undefined,
    hasChosenTherapist: therapistId !== undefined && (request.hasChosenTherapist ?? true),
  })
}

/** A booking entered by staff, who may ignore notice, grid and horizon, and overbook once they have been told. */
export function createDeskBooking(
  request: DeskBookingRequest,
  actor: Actor,
  locale: Locale,
  idempotencyKey: string | null = null,
): Promise<Booking> {
  const key =
    idempotencyKey && hashToken(JSON.stringify([idempotencyKey, { ...request, overbook: undefined }]))
  return write(async (tx) => {
    const first = key && (await tx.bookingRequest.findUnique({ where: { key } }))
    if (first) return getBooking(first.bookingId, locale, tx)

    const salon = await loadSalon(tx)
    const booking = await enterBooking(tx, salon, request, actor)
    if (key) {
      await tx.bookingRequest.create({
        data: { key, fingerprint: key, bookingId: booking.id, receipt: {}, createdAt: actor.now },
      })
    }
    return presentBooking(booking, salon, locale)
  })
}
