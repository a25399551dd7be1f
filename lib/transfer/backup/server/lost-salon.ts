import { existsSync } from 'node:fs'
import { stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { databaseFile, engine } from '@/lib/platform/db/engine'
import { appliedMigrations } from '@/lib/platform/db/migrate'
import type { TableReader } from '@/lib/platform/db/types'
import { environment } from '@/lib/platform/runtime/environment'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { inBackupFolder, keptBackups } from './backup-folder'

const MARK = 'almas-was-here.txt'
const MARK_TEXT =
  'A salon has used this folder. If its database is lost, Almas does not start a new one unasked.\n'

function markFile(): string {
  return join(environment().DATA_DIR, MARK)
}

/** Notes that the data folder has a salon, so that its loss shows even before the first backup. */
export async function markDataFolder(): Promise<void> {
  // The mark is there already, or PostgreSQL runs without a writable data folder.
  await writeFile(markFile(), MARK_TEXT, { flag: 'wx', mode: 0o600 }).catch(() => {})
}

/** `unusable` and `part` are what an interrupted copy leaves: tables without their history, or rows without a salon. */
export async function contentOf(database: TableReader): Promise<'salon' | 'nothing' | 'part' | 'unusable'> {
  const names = (await database.tables()).map(({ name }) => name)
  const hasRows = async (table: string): Promise<boolean> =>
    names.includes(table) && (await database.query(`SELECT 1 FROM "${table}" LIMIT 1`)).length > 0
  if ((await appliedMigrations(database)).length === 0)
    return names.includes('BookingLine') ? 'unusable' : 'nothing'
  if (await hasRows('Salon')) return 'salon'
  return (await hasRows('Service')) || (await hasRows('Client')) ? 'part' : 'nothing'
}

function databaseName(): string {
  return databaseFile() ?? 'The database in DATABASE_URL'
}

export function unusableDatabase(): string {
  const remedy = databaseFile() ? 'Move that file away' : 'Set DATABASE_URL to an empty database'
  return `${databaseName()} holds only a part of a salon. ${remedy} before you restore a backup.`
}

async function howToRestore(now: Date): Promise<string> {
  const backups = await keptBackups()
  // A restore's safety copy holds what was replaced, and one dated in the future is of unknown age.
  const newest = backups.find(({ occasion, at }) => occasion !== 'before-restore' && at <= now) ?? backups[0]
  if (!newest && environment().BACKUP_URL)
    return 'The data folder has no backup. To see the off-site copies, run:\n  almas off-site list'
  if (!newest) return 'The data folder has no backup. Bring one from elsewhere and run:\n  almas restore FILE'
  const path = inBackupFolder(newest.name)
  const argument = /^[\w./-]+$/.test(path) ? path : `"${path}"`
  return `The newest backup is of ${newest.at.toISOString()}. Bring it back with:\n  almas restore ${argument}`
}

/**
 * Refuses a database that would be taken for a new salon although it has lost one. `mayBeNew` is the operator's
 * word that a new salon is wanted.
 */
export async function assertNotLost(mayBeNew: boolean, now: Date): Promise<void> {
  // The folder is read first, since another instance marks it only after it has made the salon.
  const isExpected = !mayBeNew && (existsSync(markFile()) || (await keptBackups()).length > 0)
  const file = databaseFile()
  // An empty file is not opened, because SQLite would delete the log that lies beside it.
  const isBlank = file !== null && !(await stat(file).catch(() => null))?.size
  const content = isBlank ? 'nothing' : await engine().withMigrationSession(contentOf)
  if (content === 'salon' || (content === 'nothing' && !isExpected)) return

  const lines = {
    nothing: [
      `${databaseName()} is missing or empty, but ${environment().DATA_DIR} has held a salon. Check DATA_DIR and DATABASE_URL.`,
      await howToRestore(now),
      'To begin a new, empty salon instead, run once:\n  almas start --new',
    ],
    part: [`${databaseName()} holds only a part of a salon.`, await howToRestore(now)],
    unusable: [unusableDatabase(), await howToRestore(now)],
  }
  throw new OperatorError(lines[content].join('\n'))
}
