/** The share as a whole percentage. It is 0 if the total is 0. */
export function percentOf(part: number, total: number): number {
  return total > 0 ? Math.round((100 * part) / total) : 0
}
