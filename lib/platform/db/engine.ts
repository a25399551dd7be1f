import { join } from 'node:path'
import { environment } from '@/lib/platform/runtime/environment'
import { shared } from '@/lib/platform/runtime/shared'
import { postgresqlEngine } from './postgresql'
import { sqliteEngine } from './sqlite'
import type { Engine } from './types'

/** The path of the SQLite file, or null on PostgreSQL. */
export function databaseFile(): string | null {
  const { DATABASE_URL, DATA_DIR } = environment()
  return DATABASE_URL ? null : join(DATA_DIR, 'almas.db')
}

export function engine(): Engine {
  return shared('db.engine', () => {
    const file = databaseFile()
    return file ? sqliteEngine(file) : postgresqlEngine(environment().DATABASE_URL ?? '')
  })
}

export async function disconnect(): Promise<void> {
  const { reader, writer } = engine()
  // The writer goes last: only it can fold SQLite's log back into the main file.
  await reader.$disconnect()
  await writer.$disconnect()
}
