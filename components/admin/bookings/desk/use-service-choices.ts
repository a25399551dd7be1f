import type { UseQueryResult } from '@tanstack/react-query'
import { useLocale } from 'next-intl'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import type { Booking } from '@/lib/bookings/core/schemas'
import type { BookableService } from '@/lib/bookings/desk/schemas'
import type { PartlyLocalized } from '@/lib/platform/i18n/locales'

type Choice = Omit<BookableService, 'name' | 'course'> & { name: PartlyLocalized; isHerLast?: boolean }

export interface ServiceChoices {
  query: UseQueryResult<BookableService[]>
  choices: Choice[]
  chosen: Choice[]
}

interface Favoured {
  /** The services that the form opened with. */
  givenIds?: number[]
  lastServiceIds?: number[]
  /** The services performed by the therapist whose free time was tapped in the diary. */
  performedIds?: number[] | null
  /** The booking's present lines, which keep their booked terms even if the service is no longer offered. */
  booked?: Booking['treatments']
}

/** What can be booked, with the favoured treatments first. */
export function useServiceChoices(
  chosenIds: number[],
  { givenIds, lastServiceIds, performedIds, booked = [] }: Favoured,
): ServiceChoices {
  const locale = useLocale()
  const query = useAdminQuery('GET /admin/bookable-services', { fresh: true })
  const offered = (query.data ?? []).map((one) => ({ ...one, isHerLast: lastServiceIds?.includes(one.id) }))
  const all: Choice[] = [
    ...booked.map((one) => ({ ...one, id: one.serviceId, name: { [locale]: one.serviceName } })),
    ...[givenIds, lastServiceIds, performedIds].flatMap((ids) =>
      offered.filter(({ id }) => ids?.includes(id)),
    ),
    ...offered,
  ]
  const firstWith = (id: number): Choice | undefined => all.find((choice) => choice.id === id)
  return {
    query,
    choices: [...new Set(all)].filter((choice) => firstWith(choice.id) === choice),
    chosen: chosenIds.flatMap((id) => firstWith(id) ?? []),
  }
}
