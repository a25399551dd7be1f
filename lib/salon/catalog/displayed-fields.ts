import { flatten } from './edits'

const INTERNAL = ['id', 'groupId', 'serviceCount', 'missingLanguages', 'version', 'createdAt']

/** A service or category as its changes are shown to people: one field per language, and its category by name. */
export function displayedFields(record: object, category?: string): Record<string, unknown> {
  const fields = Object.entries(flatten(category ? { ...record, category } : record))
  return Object.fromEntries(fields.filter(([field]) => !INTERNAL.includes(field)))
}
