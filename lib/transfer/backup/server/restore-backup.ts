import { mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { databaseFile } from '@/lib/platform/db/engine'
import { sqliteEngine } from '@/lib/platform/db/sqlite'
import { isDamaged, moveDatabase } from '@/lib/platform/db/sqlite-files'
import type { Engine } from '@/lib/platform/db/types'
import { environment } from '@/lib/platform/runtime/environment'
import { stamp } from '../rotation'
import { backupFolder, inBackupFolder, prepareBackupFolder } from './backup-folder'
import { throwBackupFailure } from './failures'
import { replaceData } from './replace-data'
import { resumeSalon } from './resume-salon'
import { UNFINISHED } from './save-backup'
import { type Unpacked, unpackBackup } from './unpack-backup'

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
  file: string,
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

/** Restores a backup. The database is not touched until the whole file is checked and brought up to this release. */
export async function restoreBackup(file: string, packageRoot: string, now: Date): Promise<Restored> {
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
