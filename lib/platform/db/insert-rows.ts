import { engine } from './engine'
import { quote, quoteAll } from './quote'
import type { Prisma, Transaction } from './types'

type NewRows<Model extends Prisma.ModelName> = Extract<
  Prisma.TypeMap['model'][Model]['operations']['createMany']['args']['data'],
  unknown[]
>

function toStored(value: unknown): unknown {
  // SQLite compares instants as text, so they must be spelled as Prisma spells them.
  if (value instanceof Date) return value.toISOString().replace('Z', '+00:00')
  // PostgreSQL refuses JSON that holds half of a surrogate pair.
  return typeof value === 'string' ? value.toWellFormed() : value
}

/**
 * Inserts many rows and returns their new ids in order. The rows travel as one JSON value, because Prisma's
 * `createMany` spends longer on preparing a row than the database on storing it.
 *
 * A column that only some rows give is null in the others. A Json column takes an object or an array. Always
 * give `createdAt`, since SQLite's own default is not spelled as Prisma spells an instant.
 */
export async function insertRows<Model extends Prisma.ModelName>(
  tx: Transaction,
  model: Model,
  rows: NewRows<Model>,
): Promise<number[]> {
  if (rows.length === 0) return []
  const names = new Set<string>()
  const stored = (rows as Record<string, unknown>[]).map((row) => {
    const values: Record<string, unknown> = {}
    for (const name in row) {
      if (row[name] === undefined) continue
      names.add(name)
      values[name] = toStored(row[name])
    }
    return values
  })
  const table = quote({ name: model })
  const columns = quoteAll([...names].map((name) => ({ name })))
  const source =
    engine().provider === 'postgresql'
      ? `${columns} FROM json_populate_recordset(NULL::${table}, $1::json)`
      : `${[...names].map((name) => `value ->> '${name}'`).join()} FROM jsonb_each(?)`
  await tx.$executeRawUnsafe(`INSERT INTO ${table} (${columns}) SELECT ${source}`, JSON.stringify(stored))
  // The write lock keeps other inserts out, so the new ids are the last ones and have no gaps.
  const [last] = await tx.$queryRawUnsafe<{ id: number | bigint }[]>(`SELECT max(id) AS id FROM ${table}`)
  return rows.map((_, index) => Number(last?.id) - rows.length + 1 + index)
}
