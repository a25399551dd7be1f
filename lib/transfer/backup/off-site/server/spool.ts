import { createHash, randomUUID } from 'node:crypto'
import { type FileHandle, open, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { backupFolder, prepareBackupFolder } from '../../server/backup-folder'
import { UNFINISHED } from '../../server/save-backup'
import type { Content } from './stores/store'

const CHUNK_BYTES = 256 * 1024

export interface Spool extends Content {
  sha256: string
}

export async function sha256Of(chunks: AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of chunks) hash.update(chunk)
  return hash.digest('hex')
}

/** Opens a file and takes its name away, so that even a killed process leaves nothing behind. */
async function openNameless(folder: string): Promise<FileHandle> {
  const path = join(/* turbopackIgnore: true */ folder, `off-site-${randomUUID()}${UNFINISHED}`)
  const file = await open(path, 'wx+', 0o600)
  await rm(path)
  return file
}

async function* range(file: FileHandle, start: number, end: number): AsyncGenerator<Uint8Array> {
  for (let position = start; position < end; position += CHUNK_BYTES) {
    const { buffer } = await file.read({
      buffer: Buffer.alloc(Math.min(CHUNK_BYTES, end - position)),
      position,
    })
    yield buffer
  }
}

/**
 * Holds bytes on disk while `work` runs. Servers want an upload's length first, and a slow line must not
 * keep the database's snapshot open.
 */
export async function withSpool<T>(
  chunks: AsyncIterable<Uint8Array>,
  work: (spool: Spool) => Promise<T>,
): Promise<T> {
  // With PostgreSQL, the data folder need not be writable.
  const file = await prepareBackupFolder()
    .then(() => openNameless(backupFolder()))
    .catch(() => openNameless(tmpdir()))
  try {
    await writeFile(file, chunks)
    const { size: bytes } = await file.stat()
    const read: Content['read'] = (start = 0, end = bytes) => range(file, start, end)
    return await work({ bytes, read, sha256: await sha256Of(read()) })
  } finally {
    await file.close()
  }
}
