import type { Actor } from '@/lib/platform/audit/server/record-change'
import { translatorFor } from '@/lib/platform/i18n/load-messages'
import type { Locale } from '@/lib/platform/i18n/locales'
import { translatePhrase } from '@/lib/platform/i18n/phrase'
import { paced } from '@/lib/platform/runtime/in-chunks'
import { cleanLine } from '@/lib/platform/text/clean'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { Ledger } from '@/lib/transfer/undo/server/ledger'
import { type Column, columnHeading, type ImportKind } from '../columns'
import { type Choices, type ImportReport, openQuestions, type Progress, type Question } from '../schemas'
import type { Run } from './batches'
import { importBookings } from './import-bookings'
import { importClients } from './import-clients'
import { importCourses } from './import-courses'
import { importServices } from './import-services'
import { type HeadingCounter, isBlank, topCells } from './read/grid'
import { readFile } from './read/read-file'
import { RowList } from './row-list'
import { columnQuestions } from './understand/column-questions'
import { detectDateOrder, detectDecimalMark } from './understand/conventions'
import { countKnownHeadings } from './understand/headings'
import { type Table, toTable } from './understand/table'

export interface ImportJob {
  kind: ImportKind
  bytes: Buffer
  choices?: Choices
  dryRun?: boolean
  /** The language of the report. */
  locale?: Locale
  /** Creates unknown therapists without asking. */
  createsTherapists?: boolean
  /** Lists no more rows than this of each outcome, and of those with warnings. */
  listedRows?: number
  onProgress?(progress: Progress): void
}

const IMPORTERS = {
  clients: importClients,
  services: importServices,
  bookings: importBookings,
  courses: importCourses,
}

function describeColumns({ headings, places, lines }: Table): ImportReport['columns'] {
  const fields = new Map([...places].flatMap(([field, columns]) => columns.map((place) => [place, field])))
  const top = topCells(lines, 200)
  return headings.map((heading, place) => {
    const sample = top.map((cells) => cells[place]).find((cell) => !isBlank(cell)) ?? ''
    return { heading, field: fields.get(place) ?? null, sample: cleanLine(String(sample).slice(0, 80)) }
  })
}

/**
 * Reads a file and, unless this is a dry run or a question is open, imports it. The report says what became of
 * each row. A file that cannot be read at all is refused.
 */
export async function importFile(job: ImportJob, actor: Actor): Promise<ImportReport> {
  const { kind, choices = {}, locale = 'en', createsTherapists = false, listedRows = Infinity } = job
  const t = await translatorFor(locale)
  const salon = await loadSalon()
  const run: Run = {
    kind,
    actor,
    dryRun: job.dryRun ?? false,
    rows: new RowList(listedRows),
    onProgress: job.onProgress,
    questions: [],
    ledger: new Ledger(kind, actor.now),
    plannedClients: new Set(),
    tally: { created: 0, completed: new Set() },
  }

  const { questions } = run
  const knownHeadings: HeadingCounter = (cells) => countKnownHeadings(kind, cells)
  const reading = { kind, choices, knownHeadings, salon, now: actor.now, locale, t }
  const { lines, questions: fileQuestions, lists } = await readFile(job.bytes, reading)
  const table = lines && (await toTable(kind, lines, choices))
  const ask = (...more: (Question | undefined)[]): void =>
    void questions.push(...more.filter((each) => each !== undefined))
  ask(...fileQuestions)
  if (table) {
    const [order, mark] = [
      await detectDateOrder(table, choices, locale),
      await detectDecimalMark(table, choices, salon.settings.currency, locale),
    ]
    const label = (field: Column): string => columnHeading(t, field)
    ask(
      ...(await columnQuestions(kind, table, choices, salon.settings.phoneRegion, label)),
      order.question,
      mark.question,
    )
    const context = {
      table,
      settings: salon.settings,
      now: actor.now,
      choices,
      dateOrder: order.value,
      orderWithDots: order.withDots,
      decimalMark: mark.value,
    }
    // A column that would be left out does not change how the rows are read, so they can be previewed meanwhile.
    if (openQuestions(run).every(({ topic }) => topic === 'leftOut'))
      await IMPORTERS[kind](run, context, salon, createsTherapists)
  }

  const say = (text: string): string => translatePhrase(t, text)
  const rows = run.rows.listed()
  for await (const row of paced(rows))
    Object.assign(row, { reasons: row.reasons.map(say), warnings: row.warnings.map(say) })
  return {
    kind,
    dryRun: run.dryRun || openQuestions(run).length > 0,
    importId: run.ledger.undoableId,
    columns: table ? describeColumns(table) : [],
    questions: questions.map((question) => ({
      ...question,
      message: say(question.message),
      options: question.options.map(({ value, label }) => ({ value, label: say(label) })),
    })),
    counts: { ...run.rows.counts, complete: run.tally.completed.size },
    rows,
    ...(job.dryRun && lists),
  }
}
