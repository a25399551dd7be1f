import type { Prisma } from '@/lib/platform/db/types'

/** Bookings that still lie ahead. The status is negated so that the database goes by the client's index. */
export function upcoming(now: Date): Prisma.BookingWhereInput {
  return { startsAt: { gt: now }, status: { notIn: ['cancelled', 'completed'] } }
}

/** The upcoming bookings, and the cancelled ones that would be upcoming if they were restored. */
export function upcomingOrRestorable(now: Date): Prisma.BookingWhereInput {
  return { ...upcoming(now), status: { not: 'completed' } }
}
