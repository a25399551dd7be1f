import { read } from '@/lib/platform/db/read'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { HOLDS_TIME } from '@/lib/scheduling/booking-status'
import type { Interval } from '@/lib/scheduling/types'

async function outermostLineStart(therapistId: number, order: 'asc' | 'desc'): Promise<number | undefined> {
  const row = await read.bookingLine.findFirst({
    where: { therapistId, booking: { status: HOLDS_TIME.negated } },
    orderBy: { startsAt: order },
    select: { startsAt: true },
  })
  return row?.startsAt.getTime()
}

/**
 * When each therapist was on the team: from when she was added or first booked, whichever is earlier, and for
 * one who has left, until her last treatment.
 */
export async function readTenures({ therapists }: Salon): Promise<Map<number, Interval>> {
  const tenures = new Map<number, Interval>()
  for (const { id, createdAt, isActive } of therapists) {
    const start = Math.min(createdAt.getTime(), (await outermostLineStart(id, 'asc')) ?? Infinity)
    const end = isActive ? Infinity : ((await outermostLineStart(id, 'desc')) ?? -Infinity) + 1
    tenures.set(id, { start, end })
  }
  return tenures
}
