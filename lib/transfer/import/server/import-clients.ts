import { searchColumns } from '@/lib/bookings/core/server/search-columns'
import { insertRows } from '@/lib/platform/db/insert-rows'
import type { Rows } from '@/lib/platform/db/types'
import type { RowReport } from '../schemas'
import { inBatches, type Run } from './batches'
import { knownClients } from './known-clients'
import { clientDrafts } from './understand/client-drafts'
import { type ClientDraft, fillGaps } from './understand/match-people'
import { type Context, remark } from './understand/row-reader'

export async function importClients(run: Run, context: Context): Promise<RowReport[]> {
  const { drafts, rows } = await clientDrafts(context)
  const { now } = run.actor

  await inBatches(run, drafts, async (batch, db, tx) => {
    const { index, aliases } = await knownClients(db, batch)
    const data: Pick<Rows.Client, Exclude<keyof ClientDraft, 'report'> | 'searchText'>[] = []
    for (const draft of batch) {
      const { report, locale = context.settings.locale, createdAt = now, ...details } = draft
      const known = index.find(draft) ?? index.findUnreachable(draft)
      if (!known) {
        data.push({ ...details, ...searchColumns(details), locale, createdAt })
        continue
      }
      const added = fillGaps(known, draft, context.table)
      const hasGaps = Object.keys(added).length > 0
      report.outcome = 'match'
      report.reasons.push(remark(hasGaps ? 'completesClient' : 'knownClient', { id: String(known.id) }))
      if (!hasGaps) continue
      Object.assign(known, added)
      run.tally.completed++
      await tx?.client.update({
        where: { id: known.id },
        data: { ...added, ...searchColumns(known, aliases.get(known.id)), version: { increment: 1 } },
        select: { id: true },
      })
    }
    run.tally.created += data.length
    if (tx) await insertRows(tx, 'Client', data)
  })
  return rows
}
