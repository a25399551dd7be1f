import { setTimeout as delay } from 'node:timers/promises'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { read } from '@/lib/platform/db/read'
import type { Reader, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { appendEvent } from '@/lib/platform/events/server/append-event'
import { inChunks, paced } from '@/lib/platform/runtime/in-chunks'
import { SALON_ID } from '@/lib/salon/settings/server/load-salon'
import type { Ledger } from '@/lib/transfer/undo/server/ledger'
import type { ImportKind } from '../columns'
import { openQuestions, type Progress, type Question } from '../schemas'
import type { RowList } from './row-list'

/** A batch's lookups stay below SQLite's 1,000 values, and a booking waits for no more than one batch. */
const BATCH_SIZE = 200
/** The pause between batches. A server in another process only polls for the lock, and needs a gap to find it free. */
const GAP_MS = 10

export interface Run {
  kind: ImportKind
  actor: Actor
  dryRun: boolean
  rows: RowList
  /** While one of these is open, the run is a dry one. */
  questions: Question[]
  ledger: Ledger
  /** The keys of the clients whom a dry run would have added so far. */
  plannedClients: Set<string>
  onProgress?(progress: Progress): void
  /** Records that this run has created and completed so far, and its entry in the change log. */
  tally: { created: number; completed: Set<number>; entryId?: number }
}

/** Updates the import's one entry in the change log after each batch, so that an interrupted import is logged too. */
async function logProgress(tx: Transaction, { kind, actor, tally }: Run): Promise<void> {
  if (tally.created + tally.completed.size === 0) return
  if (!tally.entryId) {
    await tx.salon.update({ where: { id: SALON_ID }, data: { importedAt: actor.now } })
    await recordChange(tx, actor, { entity: 'import', action: 'created' })
    tally.entryId = (await tx.change.findFirstOrThrow({ orderBy: { id: 'desc' }, select: { id: true } })).id
  }
  const fields = {
    importKind: { from: null, to: kind },
    importCreated: { from: null, to: tally.created },
    ...(tally.completed.size > 0 && { importCompleted: { from: null, to: tally.completed.size } }),
  }
  await tx.change.updateMany({ where: { id: tally.entryId }, data: { fields } })
}

interface Batches<Item, Draft> {
  items: Item[]
  /** Makes an item's draft just before its batch, since the drafts of a long file would not all fit in memory. */
  draftOf(item: Item): Draft
  importBatch(batch: Draft[], db: Reader, tx?: Transaction): Promise<void>
  size?: number
}

/**
 * Matches and writes each batch under the lock, behind any waiting booking, so that two imports at once create
 * nothing twice. A dry run takes the same path without `tx`.
 */
export async function inBatches<Item, Draft>(
  run: Run,
  { items, draftOf, importBatch, size = BATCH_SIZE }: Batches<Item, Draft>,
): Promise<void> {
  let done = 0
  run.dryRun ||= openQuestions(run).length > 0
  run.onProgress?.({ done, total: items.length })
  for await (const chunk of inChunks(items, size)) {
    const gap = run.dryRun || done === 0 ? undefined : delay(GAP_MS)
    const batch: Draft[] = []
    for await (const item of paced(chunk)) batch.push(draftOf(item))
    await gap
    if (run.dryRun) await importBatch(batch, read)
    else {
      await write(
        async (tx) => {
          const doneBefore = run.tally.created + run.tally.completed.size
          await importBatch(batch, tx, tx)
          // An import of bookings or courses adds their clients too.
          if (run.kind !== 'services' && run.tally.created + run.tally.completed.size > doneBefore)
            await appendEvent(tx, run.actor, { type: 'clients.changed' })
          await logProgress(tx, run)
        },
        { background: true, partial: true },
      )
    }
    done += batch.length
    run.onProgress?.({ done, total: items.length })
  }
}
