import { setImmediate as nextTurn } from 'node:timers/promises'

/** Slices of a long list, with a turn of the event loop between them, so that guests are served meanwhile. */
export async function* inChunks<T>(items: T[], size = 500): AsyncGenerator<T[]> {
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await nextTurn()
    yield items.slice(start, start + size)
  }
}

export async function mapInChunks<T, U>(items: T[], convert: (item: T) => U): Promise<U[]> {
  const converted: U[] = []
  for await (const chunk of inChunks(items)) converted.push(...chunk.map((item) => convert(item)))
  return converted
}
