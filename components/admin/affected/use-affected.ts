import type { UseQueryResult } from '@tanstack/react-query'
import type { AffectedBooking } from '@/lib/booking/affected-schemas'
import { MINUTE_MS } from '@/lib/time/dates'
import { useAdminQuery } from '../data/use-admin-query'

/** Every booking that still waits to be settled, earliest first. */
export function useAffected(): UseQueryResult<AffectedBooking[]> {
  return useAdminQuery<AffectedBooking[]>('affected-bookings', { fresh: true, refreshMs: MINUTE_MS })
}
