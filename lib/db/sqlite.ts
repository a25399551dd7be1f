import { closeSync, openSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3'
import Database from 'better-sqlite3'
import { errorCode, OperatorError } from '@/lib/runtime/operator-error'
import { PrismaClient } from './generated/sqlite/client'
import type { Engine, MigrationSession } from './types'

/** SQLite waits for a lock by blocking the whole process, so it waits briefly and `write` tries again. */
const BLOCKING_WAIT_MS = 20
const MIGRATION_WAIT_MS = 60_000

type Adapter = Awaited<ReturnType<PrismaBetterSqlite3['connect']>>

class DurableWriter extends PrismaBetterSqlite3 {
  override async connect(): Promise<Adapter> {
    const adapter = await super.connect()
    // In WAL mode the default would lose the last commits in a power cut.
    await adapter.executeScript('PRAGMA synchronous = FULL')
    return adapter
  }
}

/** Changing the journal mode does not wait for a lock, so a second instance starting has to ask again. */
async function switchToWal(database: Database.Database): Promise<void> {
  for (let waited = 0; ; waited += BLOCKING_WAIT_MS) {
    try {
      return void database.pragma('journal_mode = WAL')
    } catch (error) {
      if (!errorCode(error)?.startsWith('SQLITE_BUSY') || waited > MIGRATION_WAIT_MS) throw error
      await delay(BLOCKING_WAIT_MS)
    }
  }
}

async function migrateFile(file: string, work: (session: MigrationSession) => Promise<void>): Promise<void> {
  // SQLite gives its side files the mode of this one.
  closeSync(openSync(file, 'a', 0o600))
  const database = new Database(file, { timeout: MIGRATION_WAIT_MS })
  try {
    await switchToWal(database)
    // Rebuilding a table must not cascade, and this cannot be switched inside a transaction.
    database.exec('PRAGMA synchronous = FULL; PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE')
    await work({
      execute: async (script) => void database.exec(script),
      query: async <Row>(sql: string) => database.prepare(sql).all() as Row[],
    })
    database.exec('COMMIT')
  } finally {
    database.close()
  }
}

function explain(error: unknown, file: string): unknown {
  const code = errorCode(error) ?? ''
  if (/NOTADB|CORRUPT/.test(code)) {
    return new OperatorError(`${file} is damaged or not a database; move it away and restore a backup.`)
  }
  if (/EACCES|EPERM|EROFS|EISDIR|ENOSPC|CANTOPEN|READONLY|FULL|IOERR/.test(code)) {
    return new OperatorError(
      `Cannot write to ${file} (${code}); check its permissions and the free disk space.`,
    )
  }
  return error
}

export function sqliteEngine(file: string): Engine {
  return {
    provider: 'sqlite',
    reader: new PrismaClient({ adapter: new PrismaBetterSqlite3({ url: file, readonly: true }) }),
    writer: new PrismaClient({
      adapter: new DurableWriter({ url: file, fileMustExist: true, timeout: BLOCKING_WAIT_MS }),
    }),
    // Any write statement takes the lock; this one changes no page, so a refused request costs no fsync.
    lock: (tx) => tx.$executeRaw`DELETE FROM "Salon" WHERE 0`,
    withMigrationSession: (work) =>
      migrateFile(file, work).catch((error: unknown) => Promise.reject(explain(error, file))),
  }
}
