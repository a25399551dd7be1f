import { chunksOf } from '@/lib/platform/lists/chunks'
import { engine } from './engine'
import type { Cell, ColumnKind, Prisma } from './types'

/** PostgreSQL takes at most 65,535 values in one statement. */
const ROWS_PER_STATEMENT = 1000

/** Each row must have the same fields. Resolves to the ids that they were given, in order. */
type Append = <Model extends Prisma.ModelName>(
  model: Model,
  rows: Extract<Prisma.TypeMap['model'][Model]['operations']['createMany']['args']['data'], unknown[]>,
) => Promise<number[]>

function toCell(value: unknown, kind: ColumnKind): Cell {
  if (value === null || value === undefined) return null
  if (kind === 'json') return JSON.stringify(value)
  return value instanceof Date ? value.toISOString() : (value as Cell)
}

/**
 * Inserts past Prisma, which spends longer on preparing a row than the database on storing it. One transaction
 * under the write lock, for tables with an `id`. SQLite checks no foreign keys here.
 */
export function appendRows<T>(work: (append: Append) => Promise<T>): Promise<T> {
  return engine().withMigrationSession((session) =>
    work(async (model, rows) => {
      const table = (await session.tables()).find(({ name }) => name === model)
      if (!table) throw new Error(`There is no table ${model}.`)
      const ids = rows.map((_, index) => table.lastId + 1 + index)
      const numbered = rows.map((row, index): Record<string, unknown> => ({
        ...(row as object),
        id: ids[index],
      }))
      const columns = table.columns.filter(({ name }) => name in (numbered[0] ?? {}))
      const cells = numbered.map((row) => columns.map(({ name, kind }) => toCell(row[name], kind)))
      for (const some of chunksOf(cells, ROWS_PER_STATEMENT))
        await session.insert({ ...table, columns }, some)
      await session.reserveIds({ ...table, lastId: table.lastId + rows.length })
      return ids
    }),
  )
}
