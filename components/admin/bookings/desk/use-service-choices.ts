import type { UseQueryResult } from '@tanstack/react-query'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import type { BookableService } from '@/lib/bookings/desk/schemas'
import { filledIn } from '@/lib/platform/i18n/locales'
import type { PriceList } from '@/lib/salon/catalog/price-list'
import type { Combination } from '@/lib/salon/catalog/schemas'
import type { BookedLine } from './lines/edited-lines'

export interface Choice extends BookableService {
  isHerLast?: boolean
}

export interface ServiceChoices extends PriceList {
  /** The query that has failed or is still loading, if one has or is. */
  query: UseQueryResult
  services: Choice[]
  combinations: Combination[]
}

export interface Favoured {
  /** The services that the form opened with. */
  givenIds?: number[]
  lastServiceIds?: number[]
  /** The services performed by the therapist whose free time was tapped in the diary. */
  performedIds?: number[] | null
  /** The booking's present lines, which keep their booked terms even if the service is no longer offered. */
  booked?: BookedLine[]
}

function bookedChoice(line: BookedLine, offered: BookableService | undefined): Choice {
  const name = filledIn({ en: line.serviceName })
  const unlisted = { groupId: 0, categoryName: name, position: 0, isLine: false, addOnTo: [], course: null }
  return {
    ...(offered ?? { ...unlisted, name, heading: null, isBookableOnline: false }),
    id: line.serviceId,
    price: line.listPrice,
    priceKind: line.listPriceKind,
    duration: line.listDuration,
    cleanupMinutes: line.listCleanupMinutes,
    processing: line.processing,
  }
}

/** The price list that staff book from, with the favoured services first and then the most booked. */
export function useServiceChoices(favoured: Favoured = {}): ServiceChoices {
  const { givenIds, lastServiceIds, performedIds, booked = [] } = favoured
  const { currency } = useSalonFacts()
  const services = useAdminQuery('GET /admin/bookable-services', { fresh: true })
  const combinations = useAdminQuery('GET /admin/bookable-combinations', { fresh: true })
  // Services without their combinations would show a price that the server does not store.
  const offered = (combinations.data && services.data) ?? []
  const all = [
    ...booked.map((line) =>
      bookedChoice(
        line,
        offered.find(({ id }) => id === line.serviceId),
      ),
    ),
    ...[givenIds, lastServiceIds, performedIds].flatMap((ids) =>
      offered.filter(({ id }) => ids?.includes(id)),
    ),
    ...offered,
  ]
  const byId = new Map<number, Choice>()
  for (const choice of all) {
    if (!byId.has(choice.id))
      byId.set(choice.id, { ...choice, isHerLast: lastServiceIds?.includes(choice.id) })
  }
  return {
    query: services.isSuccess ? combinations : services,
    services: [...byId.values()],
    combinations: combinations.data ?? [],
    currency,
  }
}
