import type { Key } from 'react'
import type { ComparisonRow } from './comparison-table'

interface Entry {
  id: Key
  name: string
  value: number | null
  detail: string
}

/** Pairs the items of two periods in rows, in the current period's order. A missing item shows as a dash. */
export function pairRows<Item>(
  current: Item[],
  previous: Item[],
  toEntry: (item: Item) => Entry,
): ComparisonRow[] {
  const rows = new Map<Key, ComparisonRow>()
  for (const { value, ...entry } of current.map(toEntry))
    rows.set(entry.id, { ...entry, current: value, previous: null })
  for (const { id, name, value } of previous.map(toEntry)) {
    rows.set(id, { id, name, current: null, ...rows.get(id), previous: value })
  }
  return [...rows.values()]
}
