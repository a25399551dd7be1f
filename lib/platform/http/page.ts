import { TOTAL_COUNT_HEADER } from './headers'

export interface Page<T> {
  items: T[]
  total: number
}

export const PAGE_HEADERS = { [TOTAL_COUNT_HEADER]: 'How many match in all.' }

/** The total number of rows if this page is the last, which saves a counting query. */
export function totalIfLastPage(rows: unknown[], limit: number, offset: number): number | undefined {
  const isLastPage = rows.length < limit && (rows.length > 0 || offset === 0)
  return isLastPage ? offset + rows.length : undefined
}

/** Lists travel as plain arrays, with the total in a header. */
export function pageReply<T>({ items, total }: Page<T>, replyHeaders: Headers): T[] {
  replyHeaders.set(TOTAL_COUNT_HEADER, String(total))
  return items
}
