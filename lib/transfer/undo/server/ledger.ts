import { insertRows } from '@/lib/platform/db/insert-rows'
import type { Reader, Rows, Transaction } from '@/lib/platform/db/types'
import { groupBy } from '@/lib/platform/lists/group-by'
import type { ImportKind } from '@/lib/transfer/import/columns'
import type { ImportedEntity } from '../schemas'

/** A row of a file, as two hashes: of what identifies it, and of what else it says. */
export interface Source {
  key: string
  content: string
}

export interface Entry extends Partial<Source> {
  recordId: number
  stamp?: string
  former?: Record<string, number>
}

/** The stamp of a record that has a version and has just been made. */
export const FIRST_VERSION = '1'

/** Notes what one import makes, completes and recognises. */
export class Ledger {
  private id?: number
  /** The import's id, once it has done something that can be undone. */
  undoableId?: number

  constructor(
    private readonly kind: ImportKind,
    private readonly now: Date,
  ) {}

  async note(tx: Transaction, entity: ImportedEntity, entries: Entry[]): Promise<void> {
    if (entries.length === 0) return
    const importId = (this.id ??= (
      await tx.import.create({ data: { kind: this.kind, createdAt: this.now } })
    ).id)
    if (entries.some(({ stamp }) => stamp)) this.undoableId = importId
    await insertRows(
      tx,
      'ImportedRecord',
      entries.map((entry) => ({ ...entry, entity, importId })),
    )
  }
}

export type Recognised = Pick<Rows.ImportedRecord, 'recordId' | 'content'>

/** The records that rows with these keys led to before, however they have been edited since. The latest comes first. */
export async function recogniseRows(db: Reader, keys: string[]): Promise<Map<string, Recognised[]>> {
  const rows = await db.importedRecord.findMany({
    where: { key: { in: [...new Set(keys)] } },
    select: { id: true, key: true, recordId: true, content: true },
  })
  return groupBy(
    rows.sort((a, b) => b.id - a.id),
    ({ key }) => [key ?? ''],
  )
}
