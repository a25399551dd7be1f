import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import { type Contact, matchClient } from '@/lib/clients/server/match-client'
import type { Rows, Transaction } from '@/lib/db/types'
import type { Localized } from '@/lib/i18n/locales'
import type { ServiceRow } from '@/lib/salon/server/load-salon'
import type { PlannedTreatment } from '@/lib/scheduling/types'
import { searchText } from '@/lib/text/search'
import type { BookingStatus } from '../constants'

interface NewBooking {
  contact: Contact
  services: ServiceRow[]
  /** One entry for each service. */
  plan: PlannedTreatment[]
  status: BookingStatus
  source: string
  hasChosenTherapist: boolean
}

export function visitSpan(plan: PlannedTreatment[]): { startsAt: Date; endsAt: Date } {
  return {
    startsAt: new Date(Math.min(...plan.map(({ start }) => start))),
    endsAt: new Date(Math.max(...plan.map(({ end }) => end))),
  }
}

export function placement(
  plan: PlannedTreatment[],
  position: number,
): { therapistId: number; startsAt: Date } {
  const planned = plan[position]
  if (!planned) throw new Error('The plan does not cover every treatment.')
  return { therapistId: planned.therapistId, startsAt: new Date(planned.start) }
}

/** Stores a visit that the engine has planned in this same transaction. */
export async function insertBooking(tx: Transaction, actor: Actor, visit: NewBooking): Promise<Rows.Booking> {
  const { contact, services, plan, ...details } = visit
  const treatments = services.map((service, position) => ({
    position,
    serviceId: service.id,
    serviceName: service.name as Localized,
    priceCents: service.priceCents,
    duration: service.duration,
    cleanupMinutes: service.cleanupMinutes,
    ...placement(plan, position),
  }))
  const booking = await tx.booking.create({
    data: {
      ...contact,
      ...details,
      ...visitSpan(plan),
      clientId: await matchClient(tx, contact, actor.now),
      searchText: searchText(contact.name, contact.email, contact.phone),
      createdAt: actor.now,
      treatments: { createMany: { data: treatments } },
    },
  })
  await recordChange(tx, actor, {
    entity: 'booking',
    entityId: booking.id,
    action: 'created',
    after: { status: visit.status },
  })
  return booking
}
