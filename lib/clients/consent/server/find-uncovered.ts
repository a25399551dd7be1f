import type { Booking } from '@/lib/bookings/core/schemas'
import { distinct } from '@/lib/platform/lists/distinct'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { holdsTime } from '@/lib/scheduling/booking-status'
import { isCovered } from '../coverage'
import { readConsents } from './read-consents'

/** Finds, for each booking, the services that need a consultation which its client lacks. It makes one query at most. */
export async function findUncovered(bookings: Booking[], salon: Salon): Promise<Map<number, number[]>> {
  const required = new Set(salon.services.filter((each) => each.requiresConsultation).map(({ id }) => id))
  const needs = bookings.flatMap(({ id, clientId, date, status, treatments }) => {
    const serviceIds = treatments.map(({ serviceId }) => serviceId).filter((each) => required.has(each))
    return clientId && holdsTime({ status }) && serviceIds.length > 0
      ? { id, clientId, date, serviceIds }
      : []
  })
  if (needs.length === 0) return new Map()

  const consents = await readConsents(
    distinct(needs.map(({ clientId }) => clientId)),
    salon.settings.timeZone,
  )
  const uncovered = new Map<number, number[]>()
  for (const { id, clientId, date, serviceIds } of needs) {
    const missing = serviceIds.filter(
      (serviceId) => !isCovered(serviceId, date, consents.get(clientId) ?? []),
    )
    if (missing.length > 0) uncovered.set(id, distinct(missing))
  }
  return uncovered
}
