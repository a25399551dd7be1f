/** Ids rise in the order of insertion, whatever order they are returned in. */
export function insertedIds(rows: { id: number }[]): number[] {
  return rows.map(({ id }) => id).sort((a, b) => a - b)
}
