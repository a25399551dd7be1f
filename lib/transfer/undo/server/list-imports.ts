import { read } from '@/lib/platform/db/read'
import { DAY_MS } from '@/lib/platform/time/dates'
import type { ImportKind } from '@/lib/transfer/import/columns'
import { type RecentImport, type Tally, UNDO_DAYS } from '../schemas'

const MAX_LISTED = 20
/** Finds the imports that made or completed something. */
export const HAS_RECORDS = { records: { some: { stamp: { not: null } } } }

export function undoableSince(now: Date): Date {
  return new Date(now.getTime() - UNDO_DAYS * DAY_MS)
}

async function tallyOf(importId: number): Promise<Tally> {
  const groups = await read.importedRecord.groupBy({
    by: ['entity'],
    where: { importId, stamp: { not: null } },
    _count: { stamp: true, former: true },
  })
  const counts = groups.flatMap(({ entity, _count: { stamp, former } }) => [
    [entity, stamp - former] as const,
    ['completed', former] as const,
  ])
  return Object.fromEntries(counts.filter(([, count]) => count > 0))
}

/** The latest imports that can still be undone, the newest first. */
export async function listImports(now: Date): Promise<RecentImport[]> {
  const imports = await read.import.findMany({
    where: { createdAt: { gt: undoableSince(now) }, ...HAS_RECORDS },
    orderBy: { id: 'desc' },
    take: MAX_LISTED,
  })
  const listed: RecentImport[] = []
  for (const { id, kind, createdAt } of imports)
    listed.push({
      id,
      kind: kind as ImportKind,
      createdAt: createdAt.toISOString(),
      records: await tallyOf(id),
    })
  return listed
}
