import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { emptyWriteLog } from '@/lib/platform/db/empty-write-log'
import { read } from '@/lib/platform/db/read'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { appendEvent } from '@/lib/platform/events/server/append-event'
import { AppError, found } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { MAX_NEW_SERVICES } from '@/lib/transfer/import/limits'
import {
  IMPORTED_ENTITIES,
  type ImportedEntity,
  type LeftRecord,
  MAX_LISTED_LEFT,
  type Tally,
  UNDO_DAYS,
  type UndoReport,
} from '../schemas'
import { takeBackCompletion } from './completions'
import { HAS_RECORDS, undoableSince } from './list-imports'
import { REMOVALS } from './removals'

/** A booking waits for no more than one batch. */
const BATCH_SIZE = 200

function count(tally: Tally, what: keyof Tally, more = 1): void {
  if (more > 0) tally[what] = (tally[what] ?? 0) + more
}

function leave(report: UndoReport, what: keyof Tally, record: LeftRecord): void {
  count(report.kept, what)
  if (report.left.length < MAX_LISTED_LEFT) report.left.push(record)
}

/** Those of the entries' records that a later import has too. One that cannot be undone would hold them for ever. */
async function importedAgain(tx: Transaction, entries: Rows.ImportedRecord[]): Promise<number[]> {
  const { entity, importId } = entries[0] ?? {}
  const recordId = { in: entries.map((entry) => entry.recordId) }
  const later = await tx.importedRecord.findMany({
    where: { entity, recordId, importId: { gt: importId }, import: HAS_RECORDS },
  })
  return later.map((entry) => entry.recordId)
}

async function undoCompletion(
  tx: Transaction,
  { id }: Rows.ImportedRecord,
  actor: Actor,
  report: UndoReport,
): Promise<void> {
  // Read the entry anew, since taking back a later completion of hers renews its stamp.
  const entry = await tx.importedRecord.findUniqueOrThrow({ where: { id } })
  const { recordId } = entry
  const client = await tx.client.findUniqueOrThrow({ where: { id: recordId } })
  const isChanged = String(client.version) !== entry.stamp
  if (isChanged || (await importedAgain(tx, [entry])).length > 0) {
    const reason = isChanged ? 'changed' : 'inUse'
    return leave(report, 'completed', { entity: 'client', id: recordId, name: client.name, reason })
  }
  await takeBackCompletion(tx, client, entry.former)
  // Later files may have had the same details, and must be able to bring them again.
  await tx.importedRecord.deleteMany({
    where: { entity: 'client', recordId, OR: [{ id }, { id: { gt: id }, stamp: null }] },
  })
  await appendEvent(tx, actor, { type: 'client.updated', clientId: recordId })
  count(report.removed, 'completed')
}

async function removeUntouched(
  tx: Transaction,
  entity: ImportedEntity,
  entryIds: number[],
  actor: Actor,
  report: UndoReport,
): Promise<void> {
  const removal = REMOVALS[entity]
  const entries = await tx.importedRecord.findMany({ where: { id: { in: entryIds } } })
  const stamps = new Map(entries.map(({ recordId, stamp }) => [recordId, stamp]))
  const records = await removal.read(tx, [...stamps.keys()])
  const unchanged = records.filter(({ id, stamp }) => stamps.get(id) === stamp).map(({ id }) => id)
  const needed = await importedAgain(tx, entries)
  const free = unchanged.filter((id) => !needed.includes(id))
  const removable = (await removal.unused(tx, free, actor.now)).map(({ id }) => id)
  if (removable.length > 0) await removal.remove(tx, removable, actor)
  count(report.removed, entity, removable.length)

  for (const { id, name, date } of records.filter((record) => !removable.includes(record.id))) {
    leave(report, entity, { entity, id, name, date, reason: unchanged.includes(id) ? 'inUse' : 'changed' })
    stamps.delete(id)
  }
  // What remains of the stamps is gone, now or by someone's hand, so no import's rows lead to it any more.
  await tx.importedRecord.deleteMany({ where: { entity, recordId: { in: [...stamps.keys()] } } })
}

/** Undoes the latest entries below an id, and returns the lowest of them unless they were the last. */
async function undoBatch(
  tx: Transaction,
  { importId, entity, below }: { importId: number; entity: ImportedEntity; below?: number },
  actor: Actor,
  report: UndoReport,
): Promise<number | undefined> {
  // Services come in one batch, because those that stay decide which others must.
  const take = entity === 'service' ? MAX_NEW_SERVICES : BATCH_SIZE
  const where = { importId, entity, id: { lt: below }, stamp: { not: null } }
  const entries = await tx.importedRecord.findMany({ where, orderBy: { id: 'desc' }, take })
  for (const entry of entries.filter(({ former }) => former)) await undoCompletion(tx, entry, actor, report)
  const made = entries.filter(({ former }) => !former).map(({ id }) => id)
  if (made.length > 0) await removeUntouched(tx, entity, made, actor, report)
  return entries.length === take ? entries.at(-1)?.id : undefined
}

/**
 * Removes what an import made and takes back what it added, except where a record has been changed or is in use.
 * What is left can be tried again, as after undoing a later import that used it.
 */
export async function undoImport(importId: number, actor: Actor): Promise<UndoReport> {
  const { kind, createdAt } = found(await read.import.findUnique({ where: { id: importId } }))
  if (createdAt <= undoableSince(actor.now))
    throw new AppError('conflict', { message: phrase('import.undo.tooOld', { days: UNDO_DAYS }) })
  const report: UndoReport = { removed: {}, kept: {}, left: [] }
  for (const entity of IMPORTED_ENTITIES) {
    let below: number | undefined
    do {
      const batch = { importId, entity, below }
      below = await write((tx) => undoBatch(tx, batch, actor, report), { background: true, partial: true })
    } while (below !== undefined)
  }
  await write(async (tx) => {
    // Its answers about namesakes are forgotten, so that the file can be imported with other ones.
    await tx.importedRecord.deleteMany({ where: { importId, stamp: null } })
    const importRemoved = Object.values(report.removed).reduce((sum, each) => sum + each, 0)
    if (importRemoved > 0)
      await recordChange(tx, actor, {
        entity: 'import',
        action: 'deleted',
        after: { importKind: kind, importRemoved },
      })
  })
  await emptyWriteLog()
  return report
}
