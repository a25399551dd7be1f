import type { Prisma } from '@/lib/db/types'

/** Bookings that still lie ahead. The status is negated so that the database goes by the client's index. */
export function upcoming(now: Date): Prisma.BookingWhereInput {
  return { startsAt: { gt: now }, status: { notIn: ['cancelled', 'completed'] } }
}
