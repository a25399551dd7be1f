import { statfsSync, statSync } from 'node:fs'
import { FILE_GONE } from './failures'

/** A booking adds about 100 kB to the write-ahead log. */
const LEAST_FREE_BYTES = 1024 * 1024

/** Tells one file from another of the same name. It opens none, as closing it would drop SQLite's locks. */
export function identityOf(file: string): string {
  const [main, log] = [file, `${file}-wal`].map((path) =>
    statSync(/* turbopackIgnore: true */ path, { bigint: true, throwIfNoEntry: false }),
  )
  return main?.size ? `${main.dev}:${main.ino}:${log?.ino}` : ''
}

export function isSameFile(file: string, identity: string | null): boolean {
  return identity === null || identity === identityOf(file)
}

/** Throws once the name leads elsewhere. SQLite would go on writing to the open file, which no start can find. */
export function assertSameFile(file: string, identity: string | null): void {
  if (isSameFile(file, identity)) return
  throw Object.assign(new Error(`${file} was deleted or replaced.`), { code: FILE_GONE })
}

/** The free bytes on the disk of `path`. Only root may use the disk's reserve. */
export function freeBytes(path: string, withReserve = false): number {
  const { bavail, bfree, blocks, bsize } = statfsSync(path)
  // Some network and virtual file systems report no size.
  if (blocks === 0) return Infinity
  return (withReserve ? bfree : bavail) * bsize
}

export function assertRoom(file: string): void {
  if (freeBytes(file, process.getuid?.() === 0) >= LEAST_FREE_BYTES) return
  throw Object.assign(new Error(`The disk of ${file} is full.`), { code: 'SQLITE_FULL' })
}
