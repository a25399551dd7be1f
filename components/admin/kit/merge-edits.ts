import { isSame } from '@/lib/platform/audit/is-same'
import { isRecord } from '@/lib/salon/catalog/edits'

/** A value as it was when the edit began, as the user has it now, and as a colleague has saved it. */
interface Versions<Value> {
  base: Value
  mine: Value
  theirs: Value
}

/** Compares as a text field would, which turns 2 into "2" and null into "" when it is merely visited. */
function looksSame(a: unknown, b: unknown): boolean {
  return [a, b].some((value) => value instanceof Object) ? isSame(a, b) : `${a ?? ''}` === `${b ?? ''}`
}

/** Applies what the colleague added and removed to the user's list. An added item follows the one before it. */
function mergeLists<Item>({ base, mine, theirs }: Versions<Item[]>): Item[] {
  // An item may occur twice, so each is known by its value and by how often it came before.
  const keyed = (items: Item[]): Map<string, Item> =>
    new Map(
      items.map((item, at) => [`${items.slice(0, at).filter((each) => each === item).length} ${item}`, item]),
    )
  const [was, own, saved] = [keyed(base), keyed(mine), keyed(theirs)]
  const merged = [...own].filter(([key]) => saved.has(key) || !was.has(key))
  let next = 0
  for (const [key, item] of saved) {
    const at = merged.findIndex(([each]) => each === key)
    if (at >= 0) next = at + 1
    else if (!was.has(key)) merged.splice(next++, 0, [key, item])
  }
  return merged.map(([, item]) => item)
}

function isKeyed(item: unknown): item is { key: string } {
  return isRecord(item) && typeof item.key === 'string'
}

function linesOf(text: unknown): string[] {
  return text ? String(text).trim().split('\n') : []
}

/**
 * Joins the user's edits with a colleague's, field by field, day by day in a week, and item by item in a list of
 * ids or of records with a `key`. The fields named in `notes` keep the lines of both. Where both changed any other
 * value, the user's stands.
 */
export function mergeEdits<Value>(versions: Versions<Value>, notes: readonly string[] = []): Value {
  function merge(base: unknown, mine: unknown, theirs: unknown, isNote = false): unknown {
    if (looksSame(base, theirs)) return mine
    if (looksSame(base, mine)) return theirs
    if (isNote)
      return mergeLists({ base: linesOf(base), mine: linesOf(mine), theirs: linesOf(theirs) }).join('\n')
    if (isRecord(base) && isRecord(mine) && isRecord(theirs)) {
      const keys = Object.keys({ ...mine, ...theirs })
      return Object.fromEntries(
        keys.map((key) => [key, merge(base[key], mine[key], theirs[key], notes.includes(key))]),
      )
    }
    if (!Array.isArray(base) || !Array.isArray(mine) || !Array.isArray(theirs)) return mine
    if ([base, mine, theirs].flat().every(Number.isInteger)) return mergeLists({ base, mine, theirs })
    if (base.every(isKeyed) && mine.every(isKeyed) && theirs.every(isKeyed)) {
      const keysOf = (items: { key: string }[]): string[] => items.map(({ key }) => key)
      return mergeLists({ base: keysOf(base), mine: keysOf(mine), theirs: keysOf(theirs) }).map((key) => {
        const [was, own, saved] = [base, mine, theirs].map((items) => items.find((item) => item.key === key))
        return own && saved ? merge(was ?? {}, own, saved) : (own ?? saved)
      })
    }
    const isWeek = mine.length > 0 && mine.every(Array.isArray)
    return isWeek ? mine.map((day, weekday) => merge(base[weekday], day, theirs[weekday])) : mine
  }
  return merge(versions.base, versions.mine, versions.theirs) as Value
}
