import type { Reader } from '@/lib/platform/db/types'
import { DAY_MS } from '@/lib/platform/time/dates'
import { readClientVisits } from '@/lib/salon/schedule/server/load-schedule'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { HOLDS_TIME } from '@/lib/scheduling/booking-status'
import type { Conflict } from '@/lib/scheduling/types'
import { type PlacedLine, visitSpan } from './line-terms'

/** A client's visit, which has an id once it is booked. */
interface Visit {
  id?: number
  clientId: number | null | undefined
  lines: PlacedLine[]
}

/** The client's other bookings that overlap this visit. */
export async function clientConflicts(db: Reader, { id, clientId, lines }: Visit): Promise<Conflict[]> {
  const { startsAt, endsAt } = visitSpan(lines)
  const others = await readClientVisits(db, { clientId, ignoredBookingId: id }, { gte: startsAt, lt: endsAt })
  return others.map(({ bookingId }) => ({ kind: 'client', bookingId }))
}

/**
 * Whether a time that a guest takes is confirmed without staff. One at which she is booked already waits for their
 * answer. It is not refused, since that would tell anyone who knows her details when she is in the salon.
 */
export async function isConfirmedAtOnce(db: Reader, { settings }: Salon, visit: Visit): Promise<boolean> {
  return settings.autoConfirm && (await clientConflicts(db, visit)).length === 0
}

/** The ids of the upcoming requests that overlap another booking of their client. */
export async function readDoubleBookedRequests(db: Reader, now: Date): Promise<number[]> {
  const visits = await db.booking.findMany({
    where: {
      status: HOLDS_TIME.listed,
      // No visit lasts a day, which gives the index a lower bound.
      startsAt: { gt: new Date(now.getTime() - DAY_MS) },
      client: { bookings: { some: { status: 'pending', startsAt: { gt: now } } } },
    },
    select: { id: true, clientId: true, status: true, startsAt: true, endsAt: true },
  })
  const byClient = new Map<number | null, typeof visits>()
  for (const visit of visits) byClient.set(visit.clientId, [...(byClient.get(visit.clientId) ?? []), visit])
  return visits
    .filter(({ status, startsAt }) => status === 'pending' && startsAt > now)
    .filter(({ id, clientId, startsAt, endsAt }) =>
      byClient
        .get(clientId)
        ?.some((other) => other.id !== id && other.startsAt < endsAt && startsAt < other.endsAt),
    )
    .map(({ id }) => id)
}
