import { realpath, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { databaseFile } from '@/lib/platform/db/engine'
import { SQLITE_SUFFIXES } from '@/lib/platform/db/sqlite-files'
import { describeFailure, log } from '@/lib/platform/runtime/log'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { BY_HAND, keptName } from '../rotation'
import { logBackup } from './download-backup'
import { throwBackupFailure } from './failures'
import { isFileBlank } from './lost-salon'
import { isBackup } from './read-backup'
import { saveBackup } from './save-backup'

/** Where a path leads, whether or not a file is there yet. */
async function realPlace(path: string): Promise<string> {
  return realpath(path).catch(async () => join(await realpath(dirname(path)), basename(path)))
}

async function chooseFile(path: string, database: string | null, now: Date): Promise<string> {
  const file = await realPlace(path)
  const live = database && (await realPlace(database))
  if (live && SQLITE_SUFFIXES.some((suffix) => file === live + suffix))
    throw new OperatorError(`${path} belongs to the database itself; choose another name.`)
  const present = await stat(file).catch(() => null)
  if (present?.isDirectory()) return join(file, keptName(BY_HAND, now))
  if (present && !(present.isFile() && (present.size === 0 || (await isBackup(file)))))
    throw new OperatorError(`${path} exists and is not a backup; choose another name.`)
  return file
}

/** Saves the database as it is, without migrating it, as a file or into a folder. Returns the file's path. */
export async function takeBackup(path: string, now: Date): Promise<string> {
  const database = databaseFile()
  if (isFileBlank())
    throw new OperatorError(
      `There is no database at ${database}; set DATA_DIR or DATABASE_URL to the salon's.`,
    )
  try {
    const file = await chooseFile(resolve(path), database, now)
    await saveBackup(file, now)
    // The backup stands even if the database is read-only or another release's.
    await logBackup({ user: null, now }).catch((error: unknown) =>
      log().warn({ failure: describeFailure(error) }, 'backup not noted in the change log'),
    )
    return file
  } catch (error) {
    return throwBackupFailure(error, dirname(resolve(path)), 'no backup was made')
  }
}
