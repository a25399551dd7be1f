import { engine } from './engine'

/** Empties SQLite's write-ahead log. Call it after an erasure, as the log keeps old pages until it is reused. */
export async function emptyWriteLog(): Promise<void> {
  await engine().emptyWriteLog?.()
}
