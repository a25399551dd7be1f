import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Prisma, Transaction } from '@/lib/platform/db/types'
import { found } from '@/lib/platform/http/errors'
import { named, type Salon } from '@/lib/salon/settings/server/load-salon'
import type { ServiceRecord } from '../service-schemas'
import { toServiceRecord } from './admin-catalog'
import { logCatalogChange } from './log-catalog-change'

/** Writes and logs columns that the caller has checked. Unlike an edit, it does not count as a review of stand-ins. */
export async function patchService(
  tx: Transaction,
  salon: Salon,
  before: ServiceRecord,
  columns: Prisma.ServiceUpdateInput,
  actor: Actor,
): Promise<void> {
  const row = await tx.service.update({
    where: { id: before.id },
    data: { ...columns, version: { increment: 1 } },
  })
  const category = found(salon.categories.find(({ id }) => id === before.groupId))
  await logCatalogChange(tx, salon, actor, { before, after: toServiceRecord(named(row), category) })
}
