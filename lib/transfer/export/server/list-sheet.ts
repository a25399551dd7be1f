import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Translator } from '@/lib/platform/i18n/load-messages'
import {
  columnHeading,
  EXPORT_COLUMNS,
  type ExportColumn,
  type ExportKind,
} from '@/lib/transfer/import/columns'
import type { Sheet, Value } from '../sheet'

const PAGE_SIZE = 250

export type Cells<Kind extends ExportKind> = Record<ExportColumn<Kind>, Value | boolean>

/** Reads a long list page by page, each beginning after the last row of the one before. */
export async function* pages<Row>(load: (take: number, last?: Row) => Promise<Row[]>): AsyncGenerator<Row[]> {
  let rows = await load(PAGE_SIZE)
  yield rows
  while (rows.length === PAGE_SIZE) {
    // SQLite never yields to the event loop by itself.
    await nextTurn()
    yield (rows = await load(PAGE_SIZE, rows.at(-1)))
  }
}

/** A sheet in the columns that an import reads. */
export function listSheet<Kind extends ExportKind, Row>(
  kind: Kind,
  t: Translator,
  records: AsyncIterable<Row[]> | Iterable<Row[]>,
  toCells: (record: Row) => Cells<Kind> | Cells<Kind>[],
): Sheet {
  const columns: readonly ExportColumn<Kind>[] = EXPORT_COLUMNS[kind]
  const [yes, no] = [t('changes.yes'), t('changes.no')]
  const worded = (value: Value | boolean): Value => (typeof value === 'boolean' ? (value ? yes : no) : value)

  async function* batches(): AsyncGenerator<Value[][]> {
    for await (const page of records)
      yield page.flatMap(toCells).map((cells) => columns.map((column) => worded(cells[column])))
  }
  return {
    title: t(`exports.kinds.${kind as ExportKind}`),
    headings: columns.map((column) => columnHeading(t, column)),
    batches: batches(),
  }
}
