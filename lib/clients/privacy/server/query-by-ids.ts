import { inChunks } from '@/lib/platform/runtime/in-chunks'

/** SQLite takes fewer than 1,000 values in one query. */
const CHUNK = 400

/** Runs a query for some of the ids at a time, and joins the results. */
export async function queryByIds<Result>(
  ids: number[],
  query: (among: { in: number[] }) => Promise<Result[] | Result>,
): Promise<Result[]> {
  const results: (Result[] | Result)[] = []
  for await (const chunk of inChunks(ids, CHUNK)) results.push(await query({ in: chunk }))
  return results.flat() as Result[]
}

export function idsOf(rows: { id: number }[]): number[] {
  return rows.map(({ id }) => id)
}
