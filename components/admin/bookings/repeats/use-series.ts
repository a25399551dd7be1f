import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import type { Booking } from '@/lib/bookings/core/schemas'
import type { Series } from '@/lib/bookings/repeats/schemas'

/** The visits of a booking's series. The list is empty while they load, and for a single booking. */
export function useSeries({ id, seriesId }: Booking): Series {
  const options = { params: { id }, enabled: seriesId !== null, fresh: true }
  return useAdminQuery('GET /admin/bookings/{id}/series', options).data ?? []
}
