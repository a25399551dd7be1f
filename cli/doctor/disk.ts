import { accessSync, constants, existsSync, statSync } from 'node:fs'
import { databaseFile } from '@/lib/platform/db/engine'
import { SQLITE_SUFFIXES } from '@/lib/platform/db/sqlite-files'
import { freeBytes } from '@/lib/platform/db/sqlite-place'
import { environment } from '@/lib/platform/runtime/environment'
import { backupFolder } from '@/lib/transfer/backup/server/backup-folder'
import { type Check, failure, type Finding, ok, warning } from './finding'

const MEGABYTE = 1024 * 1024
const LEAST_BYTES = 20 * MEGABYTE
const SPARE_BYTES = 200 * MEGABYTE
/** A restore holds the unpacked backup, a safety copy and the write-ahead log at once. */
const COPIES_IN_RESTORE = 3

function megabytes(bytes: number): string {
  return `${Math.floor(bytes / MEGABYTE).toLocaleString('en')} MB`
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK | constants.W_OK)
    return true
  } catch {
    return false
  }
}

function checkRoom(folder: string, databaseBytes: number): Finding {
  const free = freeBytes(folder)
  const wanted = SPARE_BYTES + COPIES_IN_RESTORE * databaseBytes
  if (free === Infinity) return warning(`The disk of ${folder} reports no size; watch its room yourself.`)
  if (free >= wanted) return ok(`${folder} has ${megabytes(free)} free.`)
  const text = `${folder} has only ${megabytes(free)} free; make room for ${megabytes(wanted)}, which backups and a restore need.`
  return free < LEAST_BYTES ? failure(text) : warning(text)
}

export const check: Check = () => {
  const folder = environment().DATA_DIR
  const file = databaseFile()
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    if (!file) return [ok('PostgreSQL needs no data folder. Its own disk is not checked here.')]
    return [failure(`There is no folder ${folder}; mount its disk, or set DATA_DIR to the salon's.`)]
  }
  const paths = [folder, backupFolder(), ...(file ? SQLITE_SUFFIXES.map((suffix) => file + suffix) : [])]
  const closed = paths.filter((path) => existsSync(path) && !isWritable(path))
  if (closed.length > 0) {
    const advice =
      "run this as Almas's user, and see that the disk is writable and that this user owns the files"
    return [failure(`This user cannot write to ${closed.join(', ')}; ${advice}.`)]
  }
  return [checkRoom(folder, file && existsSync(file) ? statSync(file).size : 0)]
}
