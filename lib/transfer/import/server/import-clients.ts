import { searchColumns } from '@/lib/bookings/core/server/search-columns'
import { MAX_NOTES_LENGTH } from '@/lib/clients/records/schemas'
import { insertRows } from '@/lib/platform/db/insert-rows'
import type { Rows } from '@/lib/platform/db/types'
import { inChunks } from '@/lib/platform/runtime/in-chunks'
import { dateAt } from '@/lib/platform/time/wall-clock'
import type { RowReport } from '../schemas'
import { inBatches, type Run } from './batches'
import { isoDate } from './cells/dates'
import { knownClients } from './known-clients'
import { type ClientDraft, fillGaps, PeopleIndex } from './understand/match-people'
import { type Context, remark, RowReader } from './understand/row-reader'
import { momentIn, readCreatedAt, readPerson } from './understand/row-values'

function readBirthday(row: RowReader, thisYear: number): string | null {
  const born = row.lenient('birthday', (cell) => momentIn(row.context, cell))
  if (!born) return null
  const { year: written = 0 } = born
  const century = 2000 + written <= thisYear ? 2000 : 1900
  const year = born.year !== undefined && written < 100 ? century + written : written
  if (year > 1900 && year < thisYear - 1) return isoDate(year, born)
  // A spreadsheet adds the current year to "31.12.", and phones put 1604 or 1900 for an unknown one.
  if (year > 1900) row.warn(remark('yearLeftOut', row.about('birthday')))
  return `--${isoDate(2000, born).slice(5)}`
}

/** Reads one draft for each person. A later row of hers fills the gaps of the first. */
async function clientDrafts(context: Context): Promise<{ drafts: ClientDraft[]; rows: RowReport[] }> {
  const thisYear = Number(dateAt(context.now, context.settings.timeZone).slice(0, 4))
  const drafts: ClientDraft[] = []
  const rows: RowReport[] = []
  const earlier = new PeopleIndex<ClientDraft>()
  for await (const lines of inChunks(context.table.lines, 250)) {
    for (const line of lines) {
      const row = new RowReader(context, line)
      const { report } = row
      const draft: ClientDraft = {
        ...readPerson(row),
        birthday: readBirthday(row, thisYear),
        notes: row.paragraphs('notes', MAX_NOTES_LENGTH),
        createdAt: readCreatedAt(row),
        report,
      }
      const { name, phone, secondPhone, email, birthday, notes } = draft
      report.values = { name, phone, secondPhone, email, birthday, notes }
      rows.push(report)
      if (row.isSkipped) continue

      const first = earlier.find(draft) ?? earlier.findUnreachable(draft)
      if (first) {
        report.outcome = 'match'
        report.reasons.push(remark('sameAsRow', { row: first.report.row }))
        Object.assign(first, fillGaps(first, draft, context.table))
      } else drafts.push(draft)
      earlier.add(first ?? draft)
    }
  }
  return { drafts, rows }
}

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
