import { createHash } from 'node:crypto'
import { pipeline, Readable } from 'node:stream'
import { createGzip } from 'node:zlib'
import { engine } from '@/lib/platform/db/engine'
import { appliedMigrations, HISTORY_TABLE } from '@/lib/platform/db/migrate'
import type { Cell, Engine, Table, TableReader } from '@/lib/platform/db/types'
import { environment } from '@/lib/platform/runtime/environment'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { version as release } from '@/package.json'
import {
  FORMAT,
  FORMAT_VERSION,
  type Header,
  type Heading,
  LEFT_OUT,
  type Seal,
  SECRET_TABLES,
} from '../format'

export type Source = Engine['openSnapshot']

export function isBackedUp({ name }: Table): boolean {
  return name !== HISTORY_TABLE && !LEFT_OUT.includes(name)
}

export function isBackedUpWithSecrets(table: Table): boolean {
  return isBackedUp(table) || SECRET_TABLES.includes(table.name)
}

/** Gives NEXTAUTH_SECRET in place of the stored secret, since it signs the links and is lost with the server. */
async function* rowsOf(database: TableReader, table: Table): AsyncGenerator<Cell[][]> {
  const given = table.name === 'Secret' && environment().NEXTAUTH_SECRET
  if (given) yield [['auth', given]]
  for await (const rows of database.rows(table)) yield given ? rows.filter(([name]) => name !== 'auth') : rows
}

function lines(values: unknown[]): Buffer {
  return Buffer.from(values.map((value) => `${JSON.stringify(value)}\n`).join(''))
}

async function* contents(
  database: TableReader,
  now: Date,
  counts: Seal['rows'],
  holds: typeof isBackedUp,
): AsyncGenerator<Buffer> {
  const migrations = await appliedMigrations(database)
  if (migrations.length === 0)
    throw new OperatorError('This database holds no salon; check DATA_DIR or DATABASE_URL.')
  const header: Header = {
    format: FORMAT,
    version: FORMAT_VERSION,
    release,
    createdAt: now.toISOString(),
    migrations,
  }
  yield lines([header])
  for (const table of (await database.tables()).filter(holds)) {
    const heading: Heading = {
      table: table.name,
      columns: table.columns.map(({ name }) => name),
      lastId: table.lastId,
    }
    yield lines([heading])
    let count = 0
    for await (const rows of rowsOf(database, table)) {
      count += rows.length
      yield lines(rows)
    }
    counts[table.name] = count
  }
}

async function* sealed(now: Date, holds: typeof isBackedUp, open: Source): AsyncGenerator<Buffer> {
  const snapshot = await open()
  try {
    const checksum = createHash('sha256')
    const rows: Seal['rows'] = {}
    for await (const chunk of contents(snapshot, now, rows, holds)) {
      checksum.update(chunk)
      yield chunk
    }
    yield lines([{ rows, sha256: checksum.digest('hex') } satisfies Seal])
  } finally {
    await snapshot.close()
  }
}

/** The bytes of a backup, made as fast as they are taken. Leaving the loop early lets go of the database. */
export async function* packBackup(
  now: Date,
  holds = isBackedUp,
  source: Source = () => engine().openSnapshot(),
): AsyncGenerator<Uint8Array> {
  const gzip = createGzip({ level: 4, chunkSize: 128 * 1024 })
  // A failure destroys `gzip` with the error, so whoever reads gets it.
  yield* pipeline(Readable.from(sealed(now, holds, source), { objectMode: false }), gzip, () => {})
}
