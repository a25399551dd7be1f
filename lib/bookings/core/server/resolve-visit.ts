import type { VisitRequest } from '@/lib/bookings/requests/schemas'
import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { findPublicService, publicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { equipmentFor } from '@/lib/salon/schedule/server/salon-rules'
import type { Salon, ServiceRow } from '@/lib/salon/settings/server/load-salon'
import type { Treatment } from '@/lib/scheduling/types'

export function bookableService(salon: Salon, id: number | undefined, field: string): ServiceRow {
  const isOffered = publicCatalog(salon).services.some((service) => service.id === id)
  const row = salon.services.find((service) => service.id === id)
  if (!row || !isOffered) throw fieldError(field, phrase('validation.service'))
  return row
}

export function extraServices(salon: Salon, ids: number[] | null | undefined): ServiceRow[] {
  return (ids ?? []).map((id) => bookableService(salon, id, 'extraServiceIds'))
}

/** The visit's services in order, from the catalogue and never from what the request says about them. */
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

export function toTreatment(
  salon: Salon,
  { id, duration, cleanupMinutes }: Pick<ServiceRow, 'id' | 'duration' | 'cleanupMinutes'>,
  therapistId: number | undefined,
): Treatment {
  return {
    serviceId: id,
    duration,
    cleanup: cleanupMinutes,
    equipmentIds: equipmentFor(salon, id),
    therapistId,
  }
}

/** Stands in for a treatment that has not been chosen yet. */
export function oneGridStep({ settings }: Salon, therapistId: number | undefined): Treatment {
  return { serviceId: null, duration: settings.gridMinutes, cleanup: 0, equipmentIds: [], therapistId }
}
