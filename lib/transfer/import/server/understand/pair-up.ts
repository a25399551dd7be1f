/**
 * Gives each item at most one record and each record to at most one item. All pairs that pass a test are made
 * before any by the next, so the best fits come first.
 */
export function pairUp<Item, Known>(
  items: Item[],
  candidatesOf: (item: Item) => Known[],
  tests: ((item: Item, known: Known) => boolean)[],
): Map<Item, Known> {
  const pairs = new Map<Item, Known>()
  const taken = new Set<Known>()
  for (const fits of tests) {
    for (const item of items.filter((each) => !pairs.has(each))) {
      const known = candidatesOf(item).find((each) => !taken.has(each) && fits(item, each))
      if (known === undefined) continue
      pairs.set(item, known)
      taken.add(known)
    }
  }
  return pairs
}
