import { read } from '@/lib/db/read'
import { shared } from '@/lib/runtime/shared'
import type { Salon } from '@/lib/salon/server/load-salon'
import type { DashboardSummary } from '../schemas'

type Counts = Pick<DashboardSummary, 'totalBookings' | 'confirmed' | 'pending'>

/**
 * The one figure whose cost grows with history, so it is counted again only after a new booking or a logged
 * change. Raw, because Prisma's `count` wraps a subquery that makes SQLite visit every row.
 */
async function countAll({ revision }: Salon): Promise<number> {
  const cache = shared<{ key?: string; total: number }>('booking total', () => ({ total: 0 }))
  const [latest] = await read.$queryRaw<Record<'booking' | 'change', unknown>[]>`
    SELECT (SELECT MAX(id) FROM "Booking") AS "booking", (SELECT MAX(id) FROM "Change") AS "change"`
  const key = [revision, latest?.booking, latest?.change].join()
  if (cache.key === key) return cache.total
  const [row] = await read.$queryRaw<{ total: bigint }[]>`SELECT COUNT(*) AS total FROM "Booking"`
  return Object.assign(cache, { key, total: Number(row?.total) }).total
}

export async function countBookings(salon: Salon): Promise<Counts> {
  return {
    confirmed: await read.booking.count({ where: { status: 'confirmed' } }),
    pending: await read.booking.count({ where: { status: 'pending' } }),
    totalBookings: await countAll(salon),
  }
}
