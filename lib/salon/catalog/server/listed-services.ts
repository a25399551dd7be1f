import { fieldError } from '@/lib/platform/http/errors'
import { inLanguage, type Localized } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import type { Salon } from '@/lib/salon/settings/server/load-salon'

/** Rows that link a therapist or equipment to these services. Archived ones are allowed, as they may have bookings. */
export function serviceLinks({ services }: Salon, serviceIds: number[]): { serviceId: number }[] {
  const known = new Set(services.map(({ id }) => id))
  if (!serviceIds.every((id) => known.has(id))) throw fieldError('serviceIds', phrase('validation.service'))
  return [...new Set(serviceIds)].map((serviceId) => ({ serviceId }))
}

/** The archived ones among these services. An edit keeps their links: no form lists them, but bookings need them. */
export function archivedAmong({ services }: Salon, serviceIds: number[] | null): number[] {
  return services
    .filter(({ id, archivedAt }) => archivedAt && (serviceIds?.includes(id) ?? true))
    .map(({ id }) => id)
}

/** The services' names for the change log, in the salon's language. */
export function serviceNames({ services, settings }: Salon, serviceIds: number[]): string {
  return services
    .filter(({ id }) => serviceIds.includes(id))
    .map(({ name }) => inLanguage(name as Localized, settings.locale))
    .join(', ')
}
