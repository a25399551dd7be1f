import type { UseQueryResult } from '@tanstack/react-query'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import type { AffectedBooking } from '@/lib/bookings/affected/schemas'
import { MINUTE_MS } from '@/lib/platform/time/dates'

/** Every booking that still waits to be settled, earliest first. */
export function useAffected(): UseQueryResult<AffectedBooking[]> {
  return useAdminQuery('GET /admin/affected-bookings', { fresh: true, refreshMs: MINUTE_MS })
}
