import { TOTAL_COUNT_HEADER } from './headers'

export interface Page<T> {
  items: T[]
  total: number
}

export const PAGE_HEADERS = { [TOTAL_COUNT_HEADER]: 'How many match in all.' }

/** Lists travel as plain arrays, with the total in a header. */
export function pageReply<T>({ items, total }: Page<T>, replyHeaders: Headers): T[] {
  replyHeaders.set(TOTAL_COUNT_HEADER, String(total))
  return items
}
