import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { CategoryRecord } from '../category-schemas'
import { categoryName } from '../category-text'
import { displayedFields } from '../displayed-fields'
import type { ServiceRecord } from '../service-schemas'
import { serviceNames } from './listed-services'

type CatalogRecord = ServiceRecord | CategoryRecord
type Versions =
  { before: CatalogRecord; after?: CatalogRecord } | { before?: undefined; after: CatalogRecord }

/** The fields logged for a created or deleted record: enough to recognise it, without all its texts. */
const OUTLINE = ['slug', 'category', 'price', 'duration']

export async function logCatalogChange(
  tx: Transaction,
  salon: Salon,
  actor: Actor,
  { before, after }: Versions,
): Promise<void> {
  const record = after ?? (before as CatalogRecord)
  const action = !before ? 'created' : after ? 'updated' : 'deleted'
  const { locale } = salon.settings

  async function logged(version?: CatalogRecord): Promise<object | undefined> {
    if (!version) return undefined
    // Read the category from the database, since `salon` lacks one that was created with the service.
    const group = 'groupId' in version && (await tx.category.findUnique({ where: { id: version.groupId } }))
    const fields = displayedFields(
      version,
      group ? { category: categoryName(group, locale), addOnTo: serviceNames(salon, version.addOnTo) } : {},
    )
    return action === 'updated' ? fields : Object.fromEntries(OUTLINE.map((field) => [field, fields[field]]))
  }

  await recordChange(tx, actor, {
    entity: 'price' in record ? 'service' : 'category',
    entityId: record.id,
    label: categoryName(record, locale),
    action,
    before: await logged(before),
    after: await logged(after),
  })
}
