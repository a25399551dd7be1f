import { mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { refreshSearchColumns } from '@/lib/clients/records/server/refresh-search-columns'
import { databaseFile, engine } from '@/lib/platform/db/engine'
import { appliedMigrations, HISTORY_TABLE, migrationsOf } from '@/lib/platform/db/migrate'
import { sqliteEngine } from '@/lib/platform/db/sqlite'
import { isDamaged, moveDatabase } from '@/lib/platform/db/sqlite-files'
import type { Cell, Engine, MigrationSession, Table, TableReader } from '@/lib/platform/db/types'
import { environment } from '@/lib/platform/runtime/environment'
import { stamp } from '../rotation'
import { backupFolder, inBackupFolder, keepBackup, prepareBackupFolder } from './backup-folder'
import { throwBackupFailure } from './failures'
import { isBackedUpWithSecrets } from './pack-backup'
import type { BackupFile } from './read-backup'
import { resumeSalon } from './resume-salon'
import { UNFINISHED } from './save-backup'
import { unpackBackup, type Unpacked } from './unpack-backup'

/** The secrets outlast a restore, because they sign the links that guests already hold. */
const SECRETS: Table = {
  name: 'Secret',
  columns: ['name', 'value'].map((name) => ({ name, kind: 'plain' })),
  lastId: 0,
}

async function copy(
  source: TableReader,
  target: MigrationSession,
  before: Table[],
  secrets: Cell[][],
): Promise<void> {
  const tables = (await source.tables()).filter(({ name }) => name !== HISTORY_TABLE)
  // An off-site copy brings its own secrets, which signed the links to its bookings.
  const brought = await source.query<{ name: string }>('SELECT "name" FROM "Secret"')
  const kept = secrets.filter(([name]) => !brought.some((secret) => secret.name === name))
  await target.refill(tables, async () => {
    if (kept.length > 0) await target.insert(SECRETS, kept)
    for (const table of tables.filter(isBackedUpWithSecrets))
      for await (const rows of source.rows(table)) await target.insert(table, rows)
  })
  for (const table of tables) {
    // Ids are never given out again, or the link of a booking made since the backup would open someone else's.
    const given = before.find(({ name }) => name === table.name)?.lastId ?? 0
    await target.reserveIds({ ...table, lastId: Math.max(table.lastId, given) })
  }
}

/**
 * Replaces the salon's data in one transaction. The safety copy is made under the same lock, so it lacks
 * no booking. Returns its path, or null if the database was empty.
 */
function replaceData(source: TableReader, packageRoot: string, now: Date): Promise<string | null> {
  const { names, apply } = migrationsOf(packageRoot, engine())
  return engine().withMigrationSession(async (target) => {
    const before = await target.tables()
    const applied = await appliedMigrations(target)
    const safetyCopy = applied.length > 0 ? await keepBackup('before-restore', now) : null
    const secrets: Cell[][] = []
    if (applied.length > 0) for await (const rows of target.rows(SECRETS)) secrets.push(...rows)

    // A newer release's tables are of no use to this one, as when the operator goes back after an upgrade.
    const isNewer = applied.some((name) => !names.includes(name))
    if (isNewer) await target.drop(before)
    await apply(target, isNewer ? names : names.filter((name) => !applied.includes(name)))
    await copy(source, target, before, secrets)
    return safetyCopy
  })
}

export interface Restored extends Unpacked {
  bookings: number
  clients: number
  /** A backup of what was replaced or, if that was damaged, its file. Null if there was nothing. */
  safetyCopy: string | null
  wasDamaged: boolean
}

/** Moves a damaged database file aside as the safety copy, since no backup can be made of it. */
function setAsideIfDamaged(now: Date): { putBack(): void; path: string } | null {
  const file = databaseFile()
  if (!file || !isDamaged(file)) return null
  const path = join(environment().DATA_DIR, `damaged-${stamp(now)}.db`)
  moveDatabase(file, path)
  return { path, putBack: () => moveDatabase(path, file) }
}

async function restoreThrough(
  scratch: Engine,
  file: BackupFile,
  packageRoot: string,
  now: Date,
): Promise<Restored> {
  const unpacked = await unpackBackup(file, scratch, packageRoot)
  await resumeSalon(scratch.writer, now)
  const counts = {
    bookings: await scratch.writer.booking.count(),
    clients: await scratch.writer.client.count({ where: { erasedAt: null } }),
  }

  const damaged = setAsideIfDamaged(now)
  const source = await scratch.openSnapshot()
  try {
    const replaced = await replaceData(source, packageRoot, now)
    return { ...unpacked, ...counts, safetyCopy: damaged?.path ?? replaced, wasDamaged: damaged !== null }
  } catch (error) {
    damaged?.putBack()
    throw error
  } finally {
    await source.close()
  }
}

async function restoreRows(file: BackupFile, packageRoot: string, now: Date): Promise<Restored> {
  try {
    await prepareBackupFolder()
    // Unpack in the backup folder, since the system's temporary folder is often small and in memory.
    const folder = await mkdtemp(inBackupFolder(`restore${UNFINISHED}-`))
    const scratch = sqliteEngine(join(folder, 'scratch.db'))
    try {
      return await restoreThrough(scratch, file, packageRoot, now)
    } finally {
      await scratch.writer.$disconnect()
      await rm(folder, { recursive: true, force: true })
    }
  } catch (error) {
    return throwBackupFailure(error, backupFolder(), 'nothing was changed')
  }
}

/** Restores a backup. The database is not touched until the whole file is checked and brought up to this release. */
export async function restoreBackup(file: BackupFile, packageRoot: string, now: Date): Promise<Restored> {
  const restored = await restoreRows(file, packageRoot, now)
  await refreshSearchColumns()
  return restored
}
