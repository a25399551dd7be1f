import { randomBytes } from 'node:crypto'
import { open, rename, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { isBackedUp, packBackup, type Source } from './pack-backup'

export const UNFINISHED = '.unfinished'

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags)
  await handle.sync().finally(() => handle.close())
}

/** Writes a backup to a private file, which is there whole or not at all, even after a power cut. */
export async function saveBackup(file: string, now: Date, source?: Source): Promise<void> {
  const temporary = `${file}.${randomBytes(4).toString('hex')}${UNFINISHED}`
  try {
    await writeFile(temporary, packBackup(now, isBackedUp, source), { flag: 'wx', mode: 0o600 })
    await flush(temporary, 'r+')
    await rename(temporary, file)
  } finally {
    await rm(temporary, { force: true })
  }
  // Windows and some network drives cannot flush a folder.
  await flush(dirname(file), 'r').catch(() => {})
}
