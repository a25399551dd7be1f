import { existsSync } from 'node:fs'
import Database from 'better-sqlite3'
import { databaseFile, engine } from '@/lib/platform/db/engine'
import type { TableReader } from '@/lib/platform/db/types'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { isFileBlank } from '@/lib/transfer/backup/server/lost-salon'
import { loadFailureOf } from './native-modules'

/**
 * Opens a file that no server has open, so that closing it last removes the -wal and -shm files. A read-only
 * connection would create them and leave them behind.
 */
function holdOpen(file: string): Database.Database | null {
  if (isFileBlank()) throw new OperatorError(`${file} is missing or empty.`)
  if (loadFailureOf('better-sqlite3'))
    throw new OperatorError('It cannot be read until better-sqlite3 loads; mend that first.')
  return existsSync(`${file}-wal`) ? null : new Database(file, { fileMustExist: true })
}

/** Reads the database as it is, whichever release wrote it, without creating or migrating it. */
export async function askDatabase<T>(work: (database: TableReader) => Promise<T>): Promise<T> {
  const file = databaseFile()
  const holder = file ? holdOpen(file) : null
  try {
    // A connection joins the write-ahead log only with its first read.
    holder?.pragma('schema_version')
    const snapshot = await engine().openSnapshot()
    return await work(snapshot).finally(() => snapshot.close())
  } finally {
    holder?.close()
  }
}

/** Reads one instant, or null if the database cannot tell, which its own check explains. */
export async function askInstant(expression: string, rest = ''): Promise<Date | null> {
  const sql = `SELECT CAST(${expression} AS TEXT) AS at ${rest}`
  const [row] = await askDatabase((database) => database.query<{ at: string | null }>(sql)).catch(() => [])
  // Both databases spell an instant in UTC, and differ only after the seconds.
  return row?.at ? new Date(`${row.at.slice(0, 19).replace(' ', 'T')}Z`) : null
}
