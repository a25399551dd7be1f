import { open, stat } from 'node:fs/promises'
import { describeFailure, log } from '@/lib/platform/runtime/log'
import { runScript } from '@/lib/platform/runtime/run-script'
import type { LargeWrite, PrismaClient } from './types'

const CHECKPOINTER = 'lib/platform/db/checkpoint-file.mjs'
/** SQLite's own number of pages in the log at which a commit moves them into the file. */
const AUTO_CHECKPOINT_PAGES = 1000
/** A shorter log is left to the next commit, which moves it sooner than a process starts. */
const LONG_LOG_BYTES = 16 * 1024 * 1024

/** A commit flushes the write-ahead log and copies it into the file. For a long log, both are done off this thread. */
export function sqliteLargeWrite(file: string, writer: PrismaClient): LargeWrite {
  const logFile = `${file}-wal`
  return {
    async beforeCommit(tx) {
      await tx.$queryRawUnsafe('PRAGMA wal_autocheckpoint = 0')
      // SQLite holds no lock on the log, so closing this handle releases none.
      const handle = await open(logFile, 'r+')
      await handle.datasync().finally(() => handle.close())
    },
    async afterwards() {
      try {
        await writer.$queryRawUnsafe(`PRAGMA wal_autocheckpoint = ${AUTO_CHECKPOINT_PAGES}`)
        if ((await stat(logFile)).size > LONG_LOG_BYTES) await runScript(CHECKPOINTER, file)
      } catch (error) {
        // The write stands, and the next commit moves the log.
        log().warn({ failure: describeFailure(error) }, 'the write-ahead log was not emptied')
      }
    },
  }
}
