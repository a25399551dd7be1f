import { setImmediate as nextTurn } from 'node:timers/promises'

/** Yields a long list in slices. The event loop runs between them, so that guests are served meanwhile. */
export async function* inChunks<T>(items: T[], size = 500): AsyncGenerator<T[]> {
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await nextTurn()
    yield items.slice(start, start + size)
  }
}

/** A guest's request needs several turns of the event loop, and waits for one such slice in each. */
const SLICE_MS = 4

/** Yields items whose cost is unknown one by one, and lets the event loop run whenever they have taken a while. */
export async function* paced<T>(items: Iterable<T>): AsyncGenerator<T> {
  let pauseAt = performance.now() + SLICE_MS
  for (const item of items) {
    yield item
    if (performance.now() < pauseAt) continue
    await nextTurn()
    pauseAt = performance.now() + SLICE_MS
  }
}
