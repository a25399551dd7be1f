import { join } from 'node:path'
import { refreshSearchColumns } from '@/lib/clients/records/server/refresh-search-columns'
import { databaseFile, engine } from '@/lib/platform/db/engine'
import { appliedMigrations, HISTORY_TABLE, migrationsOf } from '@/lib/platform/db/migrate'
import { isDamaged, moveDatabase } from '@/lib/platform/db/sqlite-files'
import type { Cell, MigrationSession, Table, TableReader } from '@/lib/platform/db/types'
import { environment } from '@/lib/platform/runtime/environment'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { stamp } from '../rotation'
import { backupFolder, keepBackup } from './backup-folder'
import { throwBackupFailure } from './failures'
import { contentOf, isFileBlank, markDataFolder, unusableDatabase } from './lost-salon'
import { isBackedUpWithSecrets } from './pack-backup'
import type { BackupFile } from './read-backup'
import {
  compareBookings,
  type Effects,
  effectsOf,
  NOTHING_PRESENT,
  type Present,
  readSecrets,
  SECRETS,
} from './restore-effects'
import { resumeSalon } from './resume-salon'
import { type Scratch, withScratch } from './scratch'
import { unpackBackup, type Unpacked } from './unpack-backup'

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

async function readPresent(backup: TableReader, database: TableReader): Promise<Present> {
  if ((await contentOf(database)) === 'unusable') throw new OperatorError(unusableDatabase())
  if ((await appliedMigrations(database)).length === 0) return NOTHING_PRESENT
  return { secrets: await readSecrets(database), bookings: await compareBookings(backup, database) }
}

async function inSnapshot<T>(work: (database: TableReader) => Promise<T>): Promise<T> {
  const snapshot = await engine().openSnapshot()
  return work(snapshot).finally(() => snapshot.close())
}

/** Reads what a damaged file still gives. Most damage spares the secret, and with it the guests' links. */
async function salvage(backup: TableReader): Promise<Present> {
  return {
    secrets: await inSnapshot(readSecrets).catch(() => []),
    bookings: await inSnapshot((database) => compareBookings(backup, database)).catch(() => null),
  }
}

/** What a restore would do. */
export interface Forecast extends Unpacked, Effects {
  bookings: number
  clients: number
  wasDamaged: boolean
}

export interface Restored extends Forecast {
  /** A backup of what was replaced or, if that was damaged, its file. Null if there was nothing. */
  safetyCopy: string | null
}

/** Checks a backup and brings it up to this release in a scratch database, which it then lends to `work`. */
function withUnpacked<T>(
  file: BackupFile,
  packageRoot: string,
  work: (backup: Scratch, facts: Omit<Forecast, keyof Effects>) => Promise<T>,
): Promise<T> {
  return withScratch(async (backup) => {
    const database = databaseFile()
    return work(backup, {
      ...(await unpackBackup(file, backup, packageRoot)),
      bookings: await backup.writer.booking.count(),
      clients: await backup.writer.client.count({ where: { erasedAt: null } }),
      wasDamaged: database !== null && !isFileBlank() && isDamaged(database),
    })
  }).catch((error: unknown) => throwBackupFailure(error, backupFolder(), 'nothing was changed'))
}

/** Checks a backup and works out what restoring it would do, without changing anything. */
export function forecastRestore(file: BackupFile, packageRoot: string): Promise<Forecast> {
  return withUnpacked(file, packageRoot, async (backup, facts) => {
    let present = NOTHING_PRESENT
    if (facts.wasDamaged) present = await salvage(backup)
    else if (!isFileBlank()) present = await inSnapshot((each) => readPresent(backup, each))
    return { ...facts, ...(await effectsOf(backup, present)) }
  })
}

/** Moves a damaged database file aside as the safety copy, since no backup can be made of it. */
function setAside(file: string, now: Date): { putBack(): void; path: string } {
  const path = join(environment().DATA_DIR, `damaged-${stamp(now)}.db`)
  moveDatabase(file, path)
  return { path, putBack: () => moveDatabase(path, file) }
}

async function replaceData(
  backup: TableReader,
  target: MigrationSession,
  packageRoot: string,
  secrets: Cell[][],
): Promise<void> {
  const { names, apply } = migrationsOf(packageRoot, engine())
  const before = await target.tables()
  const applied = await appliedMigrations(target)
  // A newer release's tables are of no use to this one, as when the operator goes back after an upgrade.
  const isNewer = applied.some((name) => !names.includes(name))
  if (isNewer) await target.drop(before)
  await apply(target, isNewer ? names : names.filter((name) => !applied.includes(name)))
  await copy(backup, target, before, secrets)
}

/**
 * Restores a backup in one transaction, once the whole file is checked. The forecast for `announce` and the
 * safety copy are made under the same lock, so neither misses a booking.
 */
export async function restoreBackup(
  file: BackupFile,
  packageRoot: string,
  now: Date,
  announce?: (forecast: Forecast) => void,
): Promise<Restored> {
  const restored = await withUnpacked(file, packageRoot, async (backup, facts) => {
    await resumeSalon(backup.writer, now)
    // From here on, a kill must not leave what looks like a new installation.
    await markDataFolder()
    const database = databaseFile()
    const salvaged = facts.wasDamaged ? await salvage(backup) : null
    const damaged = salvaged && database ? setAside(database, now) : null
    try {
      return await engine().withMigrationSession(async (target) => {
        const present = salvaged ?? (await readPresent(backup, target))
        const forecast = { ...facts, ...(await effectsOf(backup, present)) }
        announce?.(forecast)
        const isEmpty = (await contentOf(target)) === 'nothing'
        const safetyCopy = isEmpty ? (damaged?.path ?? null) : await keepBackup('before-restore', now)
        await replaceData(backup, target, packageRoot, present.secrets)
        return { ...forecast, safetyCopy }
      })
    } catch (error) {
      damaged?.putBack()
      throw error
    }
  })
  await refreshSearchColumns()
  return restored
}
