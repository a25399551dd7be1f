import type { Transaction } from '@/lib/db/types'
import { isMailOn } from './is-mail-on'

/** A `Booking` row with its treatments, in their order. */
interface BookingBefore {
  status: string
  cancelReason: string | null
  startsAt: Date
  email: string | null
  treatments: { serviceId: number }[]
}

interface BookingEvent {
  bookingId: number
  /** As it was before the change; null for a new booking. */
  before: BookingBefore | null
  by: 'guest' | 'staff'
}

/** Every operation that makes or changes a booking calls this last in its transaction, after raising `version`. */
export async function notifyOfBooking(tx: Transaction, event: BookingEvent, now: Date): Promise<void> {
  if (!isMailOn()) return
  void [tx, event, now]
}
