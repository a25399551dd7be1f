import { joinCourses } from '@/lib/bookings/courses/server/follow-booking'
import { closeFulfilled } from '@/lib/bookings/waiting-list/server/close-entries'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import { searchText } from '@/lib/platform/text/search'
import type { PlannedTreatment } from '@/lib/scheduling/types'
import type { BookingStatus } from '../constants'
import { type Contact, matchClient } from './match-client'
import { memberDiscount } from './member-discount'
import { type ServiceTerms, treatmentRows, visitSpan } from './visit-rows'

interface NewBooking {
  contact: Contact
  /** Without it, the contact is matched to a client or becomes one. */
  clientId?: number | null
  date: string
  services: ServiceTerms[]
  /** One entry for each service. */
  plan: PlannedTreatment[]
  status: BookingStatus
  source: string
  hasChosenTherapist: boolean
  note?: string
  isOverbooked?: boolean
  /** Whether a member gets her discount, which she does unless staff say otherwise. */
  hasDiscount?: boolean
  /** Whether it counts towards her open courses, which it does unless the caller sees to that. */
  joinsCourses?: boolean
}

/** Stores a visit that the engine has planned in this same transaction. */
export async function insertBooking(tx: Transaction, actor: Actor, visit: NewBooking): Promise<Rows.Booking> {
  const {
    contact,
    date,
    services,
    plan,
    isOverbooked,
    hasDiscount = true,
    joinsCourses = true,
    ...details
  } = visit
  const clientId = visit.clientId ?? (await matchClient(tx, contact, actor.now))
  const booking = await tx.booking.create({
    data: {
      ...contact,
      ...details,
      ...visitSpan(plan),
      clientId,
      discountPercent: hasDiscount ? await memberDiscount(tx, clientId, date) : 0,
      searchText: searchText(contact.name, contact.email, contact.phone),
      createdAt: actor.now,
      treatments: { createMany: { data: treatmentRows(services, plan) } },
    },
  })
  await closeFulfilled(
    tx,
    actor,
    booking,
    services.map(({ id }) => id),
  )
  if (joinsCourses) await joinCourses(tx, booking, services)
  await recordChange(tx, actor, {
    entity: 'booking',
    entityId: booking.id,
    action: 'created',
    after: { status: visit.status, ...(isOverbooked && { overbooked: true }) },
  })
  return booking
}
