/** Each value once, and no null. */
export function distinct<T>(values: (T | null)[]): T[] {
  return [...new Set(values)].filter((value) => value !== null)
}
