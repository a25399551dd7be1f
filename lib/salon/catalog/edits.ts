import { isSame } from '@/lib/platform/audit/is-same'

export type Edits<T> = {
  [Key in keyof T]?: NonNullable<T[Key]> extends unknown[] ? T[Key] : T[Key] | Edits<T[Key]>
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The fields of `after` that differ from `before`, down to single languages. A list counts as one value. */
export function editsBetween<T extends object>(before: object, after: T): Edits<T> {
  const entries = Object.entries(after).flatMap(([key, value]) => {
    const old: unknown = Reflect.get(before, key)
    if (!isRecord(old) || !isRecord(value)) return isSame(old, value) ? [] : [[key, value]]
    const inner = editsBetween(old, value)
    return Object.keys(inner).length > 0 ? [[key, inner]] : []
  })
  return Object.fromEntries(entries) as Edits<T>
}

/** Turns `{name: {de}}` into `{'name.de'}`. */
export function flatten(record: object): Record<string, unknown> {
  const entries = Object.entries(record).flatMap(([key, value]) =>
    isRecord(value)
      ? Object.entries(value).map(([inner, text]) => [`${key}.${inner}`, text])
      : [[key, value]],
  )
  return Object.fromEntries(entries) as Record<string, unknown>
}
