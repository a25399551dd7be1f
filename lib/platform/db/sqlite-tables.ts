import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Database } from 'better-sqlite3'
import { quote, quoteAll } from './quote'
import type { Cell, ColumnKind, MigrationSession, Table } from './types'

const BATCH = { rows: 500, characters: 1_000_000 }
const KINDS: Record<string, ColumnKind> = {
  BOOLEAN: 'boolean',
  DATETIME: 'instant',
  JSONB: 'json',
  BLOB: 'bytes',
}

/** Reads a stored instant. Prisma writes ISO text with +00:00, and CURRENT_TIMESTAMP writes UTC with no zone. */
function toIso(stored: unknown): string {
  if (typeof stored !== 'string') return new Date(stored as number).toISOString()
  if (stored.length === 29 && stored.endsWith('+00:00')) return `${stored.slice(0, 23)}Z`
  return new Date(stored.replace(/^(\S+) ([\d:.]+)$/, '$1T$2Z')).toISOString()
}

const FROM_STORED: Record<ColumnKind, (stored: unknown) => Cell> = {
  plain: (stored) => stored as Cell,
  boolean: Boolean,
  instant: toIso,
  json: String,
  bytes: (stored) => (stored as Buffer).toString('base64'),
}

const TO_STORED: Record<ColumnKind, (cell: Cell) => unknown> = {
  plain: (cell) => cell,
  boolean: Number,
  // Instants are compared as text, so they must be spelled as Prisma spells them.
  instant: (cell) => String(cell).replace('Z', '+00:00'),
  json: String,
  bytes: (cell) => Buffer.from(String(cell), 'base64'),
}

function listTables(database: Database): Table[] {
  const names = database
    .prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
    .pluck()
    .all()
  const columns = database.prepare<[string], { name: string; type: string }>(
    'SELECT name, type FROM pragma_table_info(?)',
  )
  const lastIds = new Map(
    names.includes('sqlite_sequence')
      ? database.prepare<[], [string, number]>('SELECT name, seq FROM sqlite_sequence').raw().all()
      : [],
  )
  return names
    .filter((name) => !name.startsWith('sqlite_'))
    .map((name) => ({
      name,
      columns: columns
        .all(name)
        .map((column) => ({ name: column.name, kind: KINDS[column.type] ?? 'plain' })),
      lastId: lastIds.get(name) ?? 0,
    }))
}

async function* readRows(database: Database, table: Table): AsyncGenerator<Cell[][]> {
  const readers = table.columns.map(({ kind }) => FROM_STORED[kind])
  const select = database.prepare<[], unknown[]>(`SELECT ${quoteAll(table.columns)} FROM ${quote(table)}`)
  let batch: Cell[][] = []
  let characters = 0
  for (const stored of select.raw().iterate()) {
    const row = readers.map((toCell, index) => (stored[index] === null ? null : toCell(stored[index])))
    for (const cell of row) if (typeof cell === 'string') characters += cell.length
    if (batch.push(row) < BATCH.rows && characters < BATCH.characters) continue
    yield batch
    batch = []
    characters = 0
    await nextTurn()
  }
  if (batch.length > 0) yield batch
}

/** Wraps an SQLite connection as a session. To write through it, switch its foreign keys off first. */
export function sqliteSession(database: Database): MigrationSession {
  return {
    execute: async (script) => void database.exec(script),
    query: async <Row>(sql: string) => database.prepare(sql).all() as Row[],
    tables: async () => listTables(database),
    rows: (table) => readRows(database, table),
    async refill(tables, fill) {
      for (const table of tables) database.exec(`DELETE FROM ${quote(table)}`)
      await fill()
    },
    async insert(table, rows) {
      const writers = table.columns.map(({ kind }) => TO_STORED[kind])
      const insert = database.prepare(
        `INSERT INTO ${quote(table)} (${quoteAll(table.columns)}) VALUES (${writers.map(() => '?').join()})`,
      )
      for (const row of rows)
        insert.run(
          writers.map((toStored, index) => (row[index] === null ? null : toStored(row[index] as Cell))),
        )
    },
    async reserveIds({ name, lastId }) {
      if (lastId === 0) return
      const raise = database.prepare('UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?')
      if (raise.run(BigInt(lastId), name).changes === 0)
        database.prepare('INSERT INTO sqlite_sequence VALUES (?, ?)').run(name, BigInt(lastId))
    },
    async drop(tables) {
      for (const table of tables) database.exec(`DROP TABLE ${quote(table)}`)
    },
  }
}
