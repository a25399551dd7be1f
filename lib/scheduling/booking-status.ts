export const BOOKING_STATUSES = ['pending', 'confirmed', 'completed', 'cancelled'] as const
export type BookingStatus = (typeof BOOKING_STATUSES)[number]

/** The only status in which a booking holds no time. */
export const FREED = 'cancelled'

const OPEN_STATUSES = ['pending', 'confirmed'] as const

export function holdsTime({ status }: { status: string }): boolean {
  return status !== FREED
}

export function isOpen<Booking extends { status: string }>(
  booking: Booking,
): booking is Booking & { status: (typeof OPEN_STATUSES)[number] } {
  return OPEN_STATUSES.some((status) => status === booking.status)
}

/**
 * The same two rules as filters on a query's `status`. A list lets the database use the index on status. A negation
 * keeps it from that index, which is faster where another condition, such as the client, narrows more.
 */
export const HOLDS_TIME = {
  listed: { in: BOOKING_STATUSES.filter((status) => holdsTime({ status })) },
  negated: { not: FREED },
}
export const IS_OPEN = {
  listed: { in: [...OPEN_STATUSES] },
  negated: { notIn: BOOKING_STATUSES.filter((status) => !isOpen({ status })) },
}

/** Whether a booking is a request that nobody answered before its time was over. */
export function hasLapsed({ status, endsAt }: { status: string; endsAt: Date }, now: Date): boolean {
  return status === 'pending' && endsAt <= now
}

/** Whether a booking counts as a visit, past or upcoming: it is neither cancelled nor a lapsed request. */
export function countsAsVisit(booking: { status: string; endsAt: Date }, now: Date): boolean {
  return holdsTime(booking) && !hasLapsed(booking, now)
}

/** Whether a visit took place: it has begun, and the salon had agreed to it. */
export function tookPlace({ status, startsAt }: { status: string; startsAt: Date }, now: Date): boolean {
  return holdsTime({ status }) && status !== 'pending' && startsAt <= now
}
