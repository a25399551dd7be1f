import { fieldError } from '@/lib/api/errors'
import type { Actor } from '@/lib/changes/server/record-change'
import type { Contact } from '@/lib/clients/server/match-client'
import type { Reader } from '@/lib/db/types'
import { write } from '@/lib/db/write'
import type { Locale } from '@/lib/i18n/locales'
import { phrase } from '@/lib/i18n/phrase'
import { notifyOfBooking } from '@/lib/mail/server/notify-of-booking'
import { hashToken } from '@/lib/runtime/tokens'
import { loadSalon, type Salon } from '@/lib/salon/server/load-salon'
import { requirePhone } from '@/lib/salon/server/require-phone'
import { planVisit } from '@/lib/scheduling/plan-visit'
import { loadSchedule } from '@/lib/scheduling/server/load-schedule'
import type { Booking } from '../admin-schemas'
import type { DeskBookingRequest } from '../desk-schemas'
import { getBooking } from './get-booking'
import { insertBooking } from './insert-booking'
import { chosenTherapist, requestedServices, toTreatment } from './resolve-visit'
import { settleConflicts } from './settle-conflicts'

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

/** A booking entered by staff, who may ignore notice, grid and horizon, and overbook once they have been told. */
export function createDeskBooking(
  request: DeskBookingRequest,
  actor: Actor,
  locale: Locale,
  idempotencyKey: string | null = null,
): Promise<Booking> {
  const { clientId, date, time, status, source, note } = request
  const key =
    idempotencyKey && hashToken(JSON.stringify([idempotencyKey, { ...request, overbook: undefined }]))
  return write(async (tx) => {
    const first = key && (await tx.bookingRequest.findUnique({ where: { key } }))
    if (first) return getBooking(first.bookingId, locale, tx)

    const salon = await loadSalon(tx)
    const contact = await contactOf(tx, salon, request)
    const services = requestedServices(salon, request)
    const therapistId = chosenTherapist(salon, request.therapistId)
    const visit = services.map((service) => toTreatment(salon, service, therapistId))
    const schedule = await loadSchedule(tx, salon, { from: date, to: date, now: actor.now })
    const plan = planVisit(schedule, visit, date, time, { staff: true })
    const { id } = await insertBooking(tx, actor, {
      contact,
      clientId,
      date,
      services,
      plan: plan.treatments,
      status,
      source,
      note,
      hasDiscount: request.hasDiscount,
      hasChosenTherapist: therapistId !== undefined && (request.hasChosenTherapist ?? true),
      isOverbooked: await settleConflicts(tx, salon, plan, request.overbook),
    })
    if (key) {
      await tx.bookingRequest.create({
        data: { key, fingerprint: key, bookingId: id, receipt: {}, createdAt: actor.now },
      })
    }
    await notifyOfBooking(tx, { bookingId: id, before: null, by: 'staff' }, actor.now)
    return getBooking(id, locale, tx)
  })
}
