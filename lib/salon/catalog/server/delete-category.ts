import type { Actor } from '@/lib/platform/audit/server/record-change'
import { AppError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import { getCategory } from './admin-catalog'
import { logCatalogChange } from './log-catalog-change'

export function deleteCategory(id: number, actor: Actor): Promise<void> {
  return writeSalon(actor, async (tx, salon) => {
    const before = getCategory(salon, id)
    if (before.serviceCount > 0)
      throw new AppError('conflict', {
        message: phrase('categories.errors.inUse', { count: before.serviceCount }),
      })
    await tx.category.delete({ where: { id } })
    await logCatalogChange(tx, salon, actor, { before })
  })
}
