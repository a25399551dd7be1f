import type { UseQueryResult } from '@tanstack/react-query'
import type { Client } from '@/lib/clients/schemas'
import { useAdminQuery } from '../data/use-admin-query'

export function useClient(id: number | null): UseQueryResult<Client> {
  return useAdminQuery<Client>(`clients/${id}`, { enabled: id !== null, fresh: true })
}
