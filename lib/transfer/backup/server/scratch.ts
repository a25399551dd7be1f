import { randomBytes } from 'node:crypto'
import { rm, writeFile } from 'node:fs/promises'
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3'
import Database from 'better-sqlite3'
import { PrismaClient } from '@/lib/platform/db/generated/sqlite/client'
import { sqliteSession } from '@/lib/platform/db/sqlite-tables'
import type { Engine, TableReader } from '@/lib/platform/db/types'
import { inBackupFolder, prepareBackupFolder } from './backup-folder'
import { UNFINISHED } from './save-backup'

/** A journal on disk would be a second file with the salon's data. */
const NO_JOURNAL_FILE = 'PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF'

export type Scratch = Pick<Engine, 'provider' | 'writer' | 'withMigrationSession'> & TableReader

class ScratchAdapter extends PrismaBetterSqlite3 {
  override async connect(): ReturnType<PrismaBetterSqlite3['connect']> {
    const adapter = await super.connect()
    await adapter.executeScript(NO_JOURNAL_FILE)
    return adapter
  }
}

/**
 * Lends an empty SQLite database. Its file loses its name before anything is written, so the system frees it
 * however the process ends. It lies in the backup folder, since the temporary one is often small and in memory.
 */
export async function withScratch<T>(work: (scratch: Scratch) => Promise<T>): Promise<T> {
  await prepareBackupFolder()
  const file = inBackupFolder(`restore-${randomBytes(4).toString('hex')}${UNFINISHED}`)
  await writeFile(file, '', { flag: 'wx', mode: 0o600 })
  const database = new Database(file)
  const writer = new PrismaClient({ adapter: new ScratchAdapter({ url: file, fileMustExist: true }) })
  try {
    database.exec(`${NO_JOURNAL_FILE}; PRAGMA foreign_keys = OFF`)
    await writer.$queryRaw`SELECT 1`
    // Windows cannot remove an open file, and does so below.
    await rm(file).catch(() => {})
    const session = sqliteSession(database)
    return await work({
      ...session,
      provider: 'sqlite',
      writer,
      async withMigrationSession(fill) {
        database.exec('BEGIN')
        const result = await fill(session)
        database.exec('COMMIT')
        return result
      },
    })
  } finally {
    database.close()
    await writer.$disconnect()
    await rm(file, { force: true })
  }
}
