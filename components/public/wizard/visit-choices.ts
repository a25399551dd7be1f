import { MAX_EXTRA_SERVICES } from '@/lib/bookings/core/constants'
import { visitMills } from '@/lib/bookings/core/prices'
import { fromMills, toMills } from '@/lib/platform/money/mills'
import type { PublicTherapist } from '@/lib/bookings/requests/schemas'
import { inLanguage, type Locale } from '@/lib/platform/i18n/locales'
import type { Service } from '@/lib/salon/catalog/schemas'
import type { PublicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { visitMinutes } from '@/lib/scheduling/lengths'
import type { Draft, Visit } from './draft'

export interface WizardCatalog extends PublicCatalog {
  /** The list is also empty if the therapists could not be loaded. */
  therapists: PublicTherapist[]
}

function serviceIdsOf({ serviceId, extraServiceIds }: Visit): number[] {
  return [serviceId, ...extraServiceIds]
}

/** The visit's services, in the order in which they take place. */
export function servicesOf(visit: Visit | null, { services }: WizardCatalog): Service[] {
  if (!visit) return []
  return serviceIdsOf(visit).flatMap((id) => services.find((service) => service.id === id) ?? [])
}

export function therapistOf(visit: Visit | null, { therapists }: WizardCatalog): PublicTherapist | undefined {
  return therapists.find(({ id }) => id === visit?.therapistId)
}

/** The names of what a draft holds besides its first treatment. */
export function restNames({ visit, rest }: Draft, catalog: WizardCatalog, locale: Locale): string[] {
  const { extraServiceIds = [], therapistId } = visit ?? rest ?? {}
  return [
    ...catalog.services
      .filter(({ id }) => extraServiceIds.includes(id))
      .map(({ name }) => inLanguage(name, locale)),
    ...catalog.therapists.filter(({ id }) => id === therapistId).map(({ name }) => name),
  ]
}

/** The therapists who perform every service of the visit, since a chosen one takes all of it. */
export function therapistsFor(visit: Visit, { therapists }: WizardCatalog): PublicTherapist[] {
  return therapists.filter(({ serviceIds }) => serviceIdsOf(visit).every((id) => serviceIds.includes(id)))
}

export function addableServices(visit: Visit, catalog: WizardCatalog): Service[] {
  if (visit.extraServiceIds.length >= MAX_EXTRA_SERVICES) return []
  const chosen = therapistOf(visit, catalog)
  const team = chosen ? [chosen] : catalog.therapists
  return catalog.services
    .filter(({ id }) => !serviceIdsOf(visit).includes(id))
    .filter(({ id }) => team.length === 0 || team.some(({ serviceIds }) => serviceIds.includes(id)))
}

/** Removes from a visit the extra treatments and the therapist that are no longer available. */
export function stillOffered(visit: Visit, catalog: WizardCatalog): Visit {
  const extraServiceIds = visit.extraServiceIds.filter((id) =>
    catalog.services.some((each) => each.id === id),
  )
  const rest = { ...visit, extraServiceIds }
  const isAble = therapistsFor(rest, catalog).some(({ id }) => id === visit.therapistId)
  return isAble ? rest : { ...rest, therapistId: null }
}

export function totalsOf(treatments: Service[]): { price: number; duration: number } {
  return {
    price: fromMills(visitMills(treatments.map(({ price }) => ({ listPriceMills: toMills(price) })))),
    duration: visitMinutes(treatments),
  }
}
