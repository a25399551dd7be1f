import { existsSync, statSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { databaseFile, engine } from '@/lib/platform/db/engine'
import { faultOf } from '@/lib/platform/db/failures'
import { appliedMigrations } from '@/lib/platform/db/migrate'
import type { TableReader } from '@/lib/platform/db/types'
import { environment } from '@/lib/platform/runtime/environment'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { momentText } from '@/lib/platform/time/dates'
import { listCopies } from '../off-site/server/fetch-copy'
import { backupsByHand, inBackupFolder, keptBackups, newestBackup } from './backup-folder'

const MARK = 'almas-was-here.txt'
const MARK_TEXT =
  'A salon has used this folder. If its database is lost, Almas does not start a new one unasked.\n'

export const HOW_TO_BEGIN = 'To begin a new, empty salon instead, run once:\n  almas start --new'

function markFile(): string {
  return join(environment().DATA_DIR, MARK)
}

/** Notes that the data folder has a salon, so that its loss shows even before the first backup. */
export async function markDataFolder(): Promise<void> {
  // The mark is there already, or PostgreSQL runs without a writable data folder.
  await writeFile(markFile(), MARK_TEXT, { flag: 'wx', mode: 0o600 }).catch(() => {})
}

/** `unusable` and `part` are what an interrupted copy leaves: tables without their history, or rows without a salon. */
export type Content = 'salon' | 'nothing' | 'part' | 'unusable'

export async function contentOf(database: TableReader): Promise<Content> {
  const names = (await database.tables()).map(({ name }) => name)
  const hasRows = async (table: string): Promise<boolean> =>
    names.includes(table) && (await database.query(`SELECT 1 FROM "${table}" LIMIT 1`)).length > 0
  if ((await appliedMigrations(database)).length === 0)
    return names.includes('BookingLine') ? 'unusable' : 'nothing'
  if (await hasRows('Salon')) return 'salon'
  return (await hasRows('Service')) || (await hasRows('Client')) ? 'part' : 'nothing'
}

export function databaseName(): string {
  return databaseFile() ?? 'The database in DATABASE_URL'
}

export function unusableDatabase(): string {
  const remedy = databaseFile() ? 'Move that file away' : 'Set DATABASE_URL to an empty database'
  return `${databaseName()} holds only a part of a salon. ${remedy} before you restore a backup.`
}

/** Prefers a backup of the present data with a date that has come, but names any other rather than none. */
async function bestBackup(now: Date): Promise<{ path: string; at: Date } | undefined> {
  const kept = (await newestBackup(now)) ?? (await keptBackups())[0]
  const found = [
    ...(kept ? [{ path: inBackupFolder(kept.name), at: kept.at }] : []),
    ...(await backupsByHand()),
  ]
  found.sort((a, b) => b.at.getTime() - a.at.getTime())
  return found.find(({ at }) => at <= now) ?? found[0]
}

/** Names the newest backup and the command that brings it back. */
export async function howToRestore(now: Date): Promise<string> {
  const newest = await bestBackup(now)
  const offSite = environment().BACKUP_URL && 'To see the off-site copies, run:\n  almas off-site list'
  if (!newest)
    return `The data folder has no backup. ${offSite ?? 'Bring one from elsewhere and run:\n  almas restore FILE'}`
  const { path } = newest
  const argument = /^[\w./-]+$/.test(path) ? path : `"${path}"`
  const own = `The newest backup is of ${momentText(newest.at)}. Bring it back with:\n  almas restore ${argument}`
  return offSite ? `${own}\nAn off-site copy may be newer, and keeps guests' links working. ${offSite}` : own
}

export async function hasHeldSalon(): Promise<boolean> {
  return existsSync(markFile()) || (await keptBackups()).length > 0
}

/** Whether copies lie off-site. A place that does not answer must not keep a new salon from starting. */
async function hasCopies(): Promise<boolean> {
  return Boolean(environment().BACKUP_URL) && (await listCopies().catch(() => [])).length > 0
}

/** Says what was lost and how to get it back. Null if the database is empty and nothing tells of an earlier salon. */
export async function explainLoss(
  content: Exclude<Content, 'salon'>,
  isMarked: boolean,
  now: Date,
): Promise<string | null> {
  if (content === 'unusable') return `${unusableDatabase()}\n${await howToRestore(now)}`
  if (content === 'part') return `${databaseName()} holds only a part of a salon.\n${await howToRestore(now)}`
  if (!isMarked && !(await hasCopies())) return null
  const witness = isMarked
    ? `${environment().DATA_DIR} has held a salon`
    : 'BACKUP_URL holds copies of a salon'
  return [
    `${databaseName()} is missing or empty, but ${witness}. Check DATA_DIR and DATABASE_URL.`,
    await howToRestore(now),
    HOW_TO_BEGIN,
  ].join('\n')
}

/** Whether the SQLite file is missing or empty. It is not opened then, since SQLite would delete the log beside it. */
export function isFileBlank(): boolean {
  const file = databaseFile()
  return file !== null && !(existsSync(file) && statSync(file).size > 0)
}

/** Reads what the database holds. The refusal of a damaged one names the newest backup, if there is any. */
async function readContent(now: Date): Promise<Content> {
  try {
    return await engine().withMigrationSession(contentOf)
  } catch (error) {
    if (faultOf(error) !== 'damaged' || !(await bestBackup(now))) throw error
    throw new OperatorError(`${databaseName()} is damaged.\n${await howToRestore(now)}`)
  }
}

/**
 * Refuses a database that would be taken for a new salon although it has lost one. `mayBeNew` is the operator's
 * word that a new salon is wanted.
 */
export async function assertNotLost(mayBeNew: boolean, now: Date): Promise<void> {
  // The folder is read first, since another instance marks it only after it has made the salon.
  const isMarked = await hasHeldSalon()
  const content = isFileBlank() ? 'nothing' : await readContent(now)
  if (content === 'salon' || (content === 'nothing' && mayBeNew)) return
  const loss = await explainLoss(content, isMarked, now)
  if (loss) throw new OperatorError(loss)
}
