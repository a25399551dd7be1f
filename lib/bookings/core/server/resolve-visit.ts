import type { VisitRequest } from '@/lib/bookings/requests/schemas'
import type { Rows } from '@/lib/platform/db/types'
import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { findPublicService, publicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { equipmentFor } from '@/lib/salon/schedule/server/salon-rules'
import type { Salon, ServiceRow } from '@/lib/salon/settings/server/load-salon'
import type { Length, LineToPlan } from '@/lib/scheduling/types'
import type { Placed } from '../standing-conflicts'

export function bookableService(salon: Salon, id: number | undefined, field: string): ServiceRow {
  const isOffered = publicCatalog(salon).services.some((service) => service.id === id)
  const row = salon.services.find((service) => service.id === id)
  if (!row || !isOffered) throw fieldError(field, phrase('validation.service'))
  return row
}

export function extraServices(salon: Salon, ids: number[] | null | undefined): ServiceRow[] {
  return (ids ?? []).map((id) => bookableService(salon, id, 'extraServiceIds'))
}

/** Looks up the requested services in order. Their terms come from the catalogue, never from the request. */
export function requestedServices(
  salon: Salon,
  { service, serviceSlug, extraServiceIds }: VisitRequest,
): ServiceRow[] {
  if (!service && !serviceSlug) throw fieldError('service', phrase('validation.required'))
  const first = service
    ? bookableService(salon, service, 'service')
    : bookableService(salon, findPublicService(salon, serviceSlug ?? '')?.id, 'serviceSlug')
  return [first, ...extraServices(salon, extraServiceIds)]
}

export function toLineToPlan(
  salon: Salon,
  { serviceId, duration, cleanupMinutes }: Length & { serviceId: number },
  therapistId: number | undefined,
): LineToPlan {
  return { serviceId, duration, cleanupMinutes, equipmentIds: equipmentFor(salon, serviceId), therapistId }
}

export function asPlaced(
  salon: Salon,
  line: Length & Pick<Rows.BookingLine, 'serviceId' | 'therapistId' | 'startsAt'>,
): Placed {
  return {
    ...toLineToPlan(salon, line, line.therapistId),
    therapistId: line.therapistId,
    start: line.startsAt.getTime(),
  }
}

/** Makes a line of one grid step, which stands in for a service that has not been chosen yet. */
export function oneGridStep({ settings }: Salon, therapistId: number | undefined): LineToPlan {
  return { serviceId: null, duration: settings.gridMinutes, cleanupMinutes: 0, equipmentIds: [], therapistId }
}
