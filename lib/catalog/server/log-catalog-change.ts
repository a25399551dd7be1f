import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import type { Transaction } from '@/lib/db/types'
import type { Salon } from '@/lib/salon/server/load-salon'
import type { CategoryRecord } from '../category-schemas'
import { categoryName } from '../category-text'
import { flatten } from '../edits'
import type { ServiceRecord } from '../service-schemas'

type CatalogRecord = ServiceRecord | CategoryRecord
type Versions =
  { before: CatalogRecord; after?: CatalogRecord } | { before?: undefined; after: CatalogRecord }

const UNLOGGED = ['id', 'groupId', 'serviceCount', 'version', 'createdAt']
/** Enough to recognise a record that was created or deleted, without all its texts. */
const OUTLINE = ['slug', 'category', 'price', 'duration']

export async function logCatalogChange(
  tx: Transaction,
  salon: Salon,
  actor: Actor,
  { before, after }: Versions,
): Promise<void> {
  const record = after ?? (before as CatalogRecord)
  const action = !before ? 'created' : after ? 'updated' : 'deleted'
  const isLogged = ([field]: [string, unknown]): boolean =>
    action === 'updated' ? !UNLOGGED.includes(field) : OUTLINE.includes(field)
  const logged = (version: object = {}): object =>
    Object.fromEntries(Object.entries(flatten(version)).filter(isLogged))
  await recordChange(tx, actor, {
    entity: 'price' in record ? 'service' : 'category',
    entityId: record.id,
    label: categoryName(record, salon.settings.locale),
    action,
    before: logged(before),
    after: logged(after),
  })
}
