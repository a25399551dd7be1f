import type { Booking } from '@/lib/bookings/core/schemas'
import { read } from '@/lib/platform/db/read'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { holdsTime } from '@/lib/scheduling/booking-status'
import type { CoveredService } from '../schemas'

/** Finds, for each booking, the services that need a consultation which its client lacks. It makes one query at most. */
export async function findUncovered(bookings: Booking[], salon: Salon): Promise<Map<number, number[]>> {
  const required = new Set(salon.services.filter((each) => each.requiresConsultation).map(({ id }) => id))
  const needs = bookings.flatMap(({ id, clientId, status, treatments }) => {
    const serviceIds = treatments.map(({ serviceId }) => serviceId).filter((each) => required.has(each))
    return clientId && holdsTime({ status }) && serviceIds.length > 0 ? { id, clientId, serviceIds } : []
  })
  if (needs.length === 0) return new Map()

  const records = await read.consultation.findMany({
    where: { clientId: { in: [...new Set(needs.map(({ clientId }) => clientId))] } },
    select: { id: true, clientId: true, services: true, advisedOn: true, voidReason: true },
  })
  const covered = new Set<string>()
  // The latest record decides, or an older one would stand in for a consent that the client has withdrawn.
  records.sort((a, b) => a.advisedOn.localeCompare(b.advisedOn) || a.id - b.id)
  for (const { clientId, services, voidReason } of records) {
    for (const { id } of services as CoveredService[]) {
      if (voidReason === null) covered.add(`${clientId} ${id}`)
      if (voidReason === 'withdrawn') covered.delete(`${clientId} ${id}`)
    }
  }
  const uncovered = new Map<number, number[]>()
  for (const { id, clientId, serviceIds } of needs) {
    const missing = serviceIds.filter((serviceId) => !covered.has(`${clientId} ${serviceId}`))
    if (missing.length > 0) uncovered.set(id, [...new Set(missing)])
  }
  return uncovered
}
