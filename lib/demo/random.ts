export interface Random {
  chance(probability: number): boolean
  /** Draws a number from `min` to `max`, both included. */
  between(min: number, max: number): number
  pick<T>(items: readonly T[]): T
}

/** Makes a Lehmer generator, which is enough for sample data. The same seed gives the same salon. */
export function seededRandom(seed: number): Random {
  let state = seed
  const next = (): number => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
  const between = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1))
  return {
    chance: (probability) => next() < probability,
    between,
    pick: <T>(items: readonly T[]) => items[between(0, items.length - 1)] as T,
  }
}
