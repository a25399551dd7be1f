import { engine } from './engine'

/** Call after an erasure: SQLite's write-ahead log would otherwise keep the old pages until it is next reused. */
export async function emptyWriteLog(): Promise<void> {
  await engine().emptyWriteLog?.()
}
