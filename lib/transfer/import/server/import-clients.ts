import type { Reader, Transaction } from '@/lib/platform/db/types'
import { paced } from '@/lib/platform/runtime/in-chunks'
import { inBatches, type Run } from './batches'
import { knownClients } from './known-clients'
import { settleNamesakes } from './namesakes'
import { placeClients } from './place-clients'
import type { PackedLine } from './read/grid'
import type { RowList } from './row-list'
import { clientReader } from './understand/client-rows'
import { digest } from './understand/digest'
import {
  type ClientDraft,
  fillGaps,
  identityKeys,
  contactKinds,
  PeopleIndex,
} from './understand/match-people'
import { type Context, remark } from './understand/row-reader'

/** The most rows by which one client is recognised again. A list of visits may repeat her thousands of times. */
const MAX_SOURCES = 50

type ReadClient = (line: PackedLine) => ClientDraft

interface Outline {
  line: PackedLine
  foldedName: string
  contactKinds: number
}

/** Reports the rows that are skipped. Of the others, it notes those that name the same person as another. */
async function surveyLines(
  all: PackedLine[],
  read: ReadClient,
  rows: RowList,
): Promise<{ outlines: Outline[]; alike: Set<number> }> {
  const outlines: Outline[] = []
  const alike = new Set<number>()
  const firstWith = new Map<string, number>()
  for await (const line of paced(all)) {
    const draft = read(line)
    if (draft.report.outcome === 'skip') {
      rows.add(draft.report)
      continue
    }
    outlines.push({ line, foldedName: draft.foldedName, contactKinds: contactKinds(draft) })
    for (const key of identityKeys(draft).map((each) => digest(each))) {
      const first = firstWith.get(key)
      if (first) alike.add(first).add(line.row)
      else firstWith.set(key, line.row)
    }
  }
  return { outlines, alike }
}

/** Finds each person's first row. A later row of hers fills its gaps, and only drafts so filled are kept. */
async function findPeople(run: Run, context: Context): Promise<{ lines: PackedLine[]; draftOf: ReadClient }> {
  const readRow = clientReader(context)
  const { outlines, alike } = await surveyLines(context.table.lines, readRow, run.rows)
  const { questions, joinedRows, apply } = await settleNamesakes('clients', context, outlines, ({ line }) =>
    readRow(line),
  )
  run.questions.push(...questions)
  const read: ReadClient = (line) => apply(readRow(line))

  const lines: PackedLine[] = []
  const filled = new Map<number, ClientDraft>()
  const earlier = new PeopleIndex<ClientDraft>()
  for await (const { line } of paced(outlines.splice(0))) {
    const draft = alike.has(line.row) || joinedRows.has(line.row) ? read(line) : undefined
    const first = draft && earlier.find(draft)
    if (first) {
      draft.report.outcome = 'match'
      draft.report.reasons.push(remark('sameAsRow', { row: first.report.row }))
      filled.set(first.report.row, Object.assign(first, fillGaps(first, draft, context.table)))
      if (first.sources.length < MAX_SOURCES) first.sources.push(...draft.sources)
      run.rows.add(draft.report)
    } else lines.push(line)
    if (draft) earlier.add(first ?? draft, draft)
  }
  return { lines, draftOf: (line) => filled.get(line.row) ?? read(line) }
}

export async function importClients(run: Run, context: Context): Promise<void> {
  async function importBatch(batch: ClientDraft[], db: Reader, tx?: Transaction): Promise<void> {
    for (const [{ report }, { client, state, firstRow }] of await placeClients(
      run,
      context,
      batch,
      await knownClients(db, batch),
      tx,
    )) {
      if (state === 'new') run.tally.created++
      else {
        report.outcome = 'match'
        const known = remark(state === 'known' ? 'knownClient' : 'completesClient', { id: String(client.id) })
        report.reasons.unshift(firstRow ? remark('sameAsRow', { row: firstRow }) : known)
      }
      run.rows.add(report)
    }
  }

  const { lines, draftOf } = await findPeople(run, context)
  await inBatches(run, { items: lines, draftOf, importBatch })
}
