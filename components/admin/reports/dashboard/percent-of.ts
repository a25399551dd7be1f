/** In whole numbers, and 0 of nothing. */
export function percentOf(part: number, total: number): number {
  return total > 0 ? Math.round((100 * part) / total) : 0
}
