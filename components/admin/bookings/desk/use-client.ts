import type { UseQueryResult } from '@tanstack/react-query'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import type { Client } from '@/lib/clients/records/schemas'

export function useClient(id: number | null): UseQueryResult<Client> {
  return useAdminQuery('GET /admin/clients/{id}', {
    params: { id: id ?? '' },
    enabled: id !== null,
    fresh: true,
  })
}

/** The client's membership discount in percent on a date, or 0 if the membership has run out by then. */
export function discountOn(client: Client | undefined, date: string): number {
  const { discountPercent = 0, expiresAt } = client?.membership ?? {}
  return expiresAt && expiresAt < date ? 0 : discountPercent
}
