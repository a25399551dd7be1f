import { join } from 'node:path'
import { environment } from '@/lib/runtime/environment'
import { shared } from '@/lib/runtime/shared'
import { postgresqlEngine } from './postgresql'
import { sqliteEngine } from './sqlite'
import type { Engine } from './types'

export function engine(): Engine {
  return shared('db.engine', () => {
    const { DATABASE_URL, DATA_DIR } = environment()
    return DATABASE_URL ? postgresqlEngine(DATABASE_URL) : sqliteEngine(join(DATA_DIR, 'almas.db'))
  })
}

export async function disconnect(): Promise<void> {
  const { reader, writer } = engine()
  // The writer goes last: only it can fold SQLite's log back into the main file.
  await reader.$disconnect()
  await writer.$disconnect()
}
