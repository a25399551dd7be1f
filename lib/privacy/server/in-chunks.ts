/** SQLite takes fewer than 1,000 values in one query. */
const CHUNK = 400

/** Runs a query for some of the ids at a time, and joins the results. */
export async function inChunks<Result>(
  ids: number[],
  query: (among: { in: number[] }) => Promise<Result[] | Result>,
): Promise<Result[]> {
  const results: (Result[] | Result)[] = []
  for (let start = 0; start < ids.length; start += CHUNK) {
    results.push(await query({ in: ids.slice(start, start + CHUNK) }))
  }
  return results.flat() as Result[]
}

export function idsOf(rows: { id: number }[]): number[] {
  return rows.map(({ id }) => id)
}
