import { setImmediate as nextTurn } from 'node:timers/promises'

/** Yields a long list in slices. The event loop runs between them, so that guests are served meanwhile. */
export async function* inChunks<T>(items: T[], size = 500): AsyncGenerator<T[]> {
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await nextTurn()
    yield items.slice(start, start + size)
  }
}
