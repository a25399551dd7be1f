import { read } from '@/lib/platform/db/read'
import type { DashboardSummary } from '../schemas'

type Counts = Pick<DashboardSummary, 'totalBookings' | 'confirmed' | 'pending'>

export async function countBookings(): Promise<Counts> {
  // Count in raw SQL, because Prisma's `count` wraps a subquery that makes SQLite visit every row.
  const [all] = await read.$queryRaw<{ total: bigint }[]>`SELECT COUNT(*) AS total FROM "Booking"`
  return {
    totalBookings: Number(all?.total),
    confirmed: await read.booking.count({ where: { status: 'confirmed' } }),
    pending: await read.booking.count({ where: { status: 'pending' } }),
  }
}
