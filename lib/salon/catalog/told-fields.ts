import { flatten } from './edits'

const INTERNAL = ['id', 'groupId', 'serviceCount', 'version', 'createdAt']

/** A service or category as people are told of its changes: a field per language, and its category by name. */
export function toldFields(record: object, category?: string): Record<string, unknown> {
  const fields = Object.entries(flatten(category ? { ...record, category } : record))
  return Object.fromEntries(fields.filter(([field]) => !INTERNAL.includes(field)))
}
