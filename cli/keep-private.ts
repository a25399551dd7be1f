import { chmodSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { log } from '@/lib/platform/runtime/log'
import { errorCode } from '@/lib/platform/runtime/operator-error'

const OWN_ENTRY =
  /^(?:backups|(?:almas|damaged-.+)\.db(?:-wal|-shm|-journal)?|almas-.+\.almas|almas-was-here\.txt)$/
const OWNER_ONLY = 0o700
const OTHERS = 0o077
const STICKY = 0o1000

/** Runs the work and only logs a failure, since a volume may belong to someone else or have no file modes. */
function attempt(work: () => void): void {
  try {
    work()
  } catch (error) {
    const code = errorCode(error)
    if (code !== 'ENOENT') log().warn({ code }, 'data folder not made private')
  }
}

function closeToOthers(path: string): void {
  attempt(() => {
    const { mode } = statSync(path)
    if (mode & OTHERS && !(mode & STICKY)) chmodSync(path, mode & OWNER_ONLY)
  })
}

/** Closes the salon's files to other users. A folder that holds other things too, such as a home, keeps its mode. */
export function keepPrivate(folder: string): void {
  attempt(() => {
    const entries = readdirSync(folder, { withFileTypes: true })
    const own = entries.filter((entry) => OWN_ENTRY.test(entry.name) && !entry.isSymbolicLink())
    for (const { name } of own) closeToOthers(join(folder, name))
    if (own.length === entries.length) closeToOthers(folder)
  })
}
