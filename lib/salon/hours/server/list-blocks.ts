import { read } from '@/lib/platform/db/read'
import type { Prisma } from '@/lib/platform/db/types'
import type { Page } from '@/lib/platform/http/page'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { BlockedSlot, BlocksQuery } from '../block-schemas'
import { presentBlock } from './present-block'

/** Lists upcoming blocks with the next first, and past or all blocks with the latest first. */
export async function listBlocks(
  { period, limit, offset }: BlocksQuery,
  now: Date,
): Promise<Page<BlockedSlot>> {
  const salon = await loadSalon()
  const where: Prisma.BlockWhereInput = {
    endsAt: { all: {}, upcoming: { gt: now }, past: { lte: now } }[period],
  }
  const order = period === 'upcoming' ? 'asc' : 'desc'
  const rows = await read.block.findMany({
    where,
    orderBy: [{ startsAt: order }, { id: order }],
    take: limit,
    skip: offset,
  })
  return { items: rows.map((row) => presentBlock(row, salon)), total: await read.block.count({ where }) }
}
