import { chunksOf } from '@/lib/platform/lists/chunks'
import { engine } from './engine'
import type { Prisma, Transaction } from './types'

/** Both databases take this many values in one statement. */
const MAX_VALUES = 999

type Plain = string | number | Date | null

/**
 * As `createMany`, at a fraction of its cost: Prisma compiles each such call afresh, value by value. For rows
 * that all have the same columns, none of them Json.
 */
export async function insertRows<Row extends { [Key in keyof Row]: Plain }>(
  tx: Transaction,
  table: Prisma.ModelName,
  rows: Row[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof Row & string)[]
  const perStatement = Math.floor(MAX_VALUES / columns.length)
  const isNumbered = engine().provider === 'postgresql'
  for (const some of chunksOf(rows, perStatement)) {
    const tuples = some.map((_, row) =>
      columns.map((_, column) => (isNumbered ? `$${row * columns.length + column + 1}` : '?')).join(),
    )
    await tx.$executeRawUnsafe(
      `INSERT INTO "${table}" ("${columns.join('","')}") VALUES (${tuples.join('),(')})`,
      ...some.flatMap((row) => columns.map((column) => row[column])),
    )
  }
}
