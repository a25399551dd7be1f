import type { ReactNode } from 'react'
import type { AffectedBooking } from '@/lib/bookings/affected/schemas'
import { AffectedList } from './affected-list'
import { useAffected } from './use-affected'

/** Lists the bookings that an edit has put in conflict. Each leaves the list once it is settled. */
export function AffectedBookings({ bookings }: { bookings: AffectedBooking[] }): ReactNode {
  const { data: current = bookings } = useAffected()
  const ids = new Set(bookings.map(({ id }) => id))
  return <AffectedList bookings={current.filter(({ id }) => ids.has(id))} />
}
