import { setImmediate as nextTurn } from 'node:timers/promises'

interface PageQuery {
  where: { id: { gt: number } }
  orderBy: { id: 'asc' }
  take: number
}

/** Reads many rows in order of id, a page at a time. The event loop runs between pages, since SQLite blocks it. */
export async function* inPages<Row extends { id: number }>(
  take: number,
  find: (page: PageQuery) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let gt = 0; ; await nextTurn()) {
    const rows = await find({ where: { id: { gt } }, orderBy: { id: 'asc' }, take })
    if (rows.length > 0) yield rows
    if (rows.length < take) return
    gt = rows.at(-1)?.id ?? gt
  }
}
