import { phrase } from '@/lib/platform/i18n/phrase'
import type { Column, ImportKind } from '../../columns'
import type { Question } from '../../schemas'
import type { Table } from './table'

/** The columns that each kind of file needs: one field of each group. The first is the one asked for. */
const NEEDED: Record<ImportKind, [Column, ...Column[]][]> = {
  clients: [['name', 'firstName', 'lastName']],
  services: [['name', 'name.de', 'name.en', 'name.ar', 'name.tr'], ['price'], ['duration']],
  bookings: [
    ['name', 'firstName', 'lastName'],
    ['date', 'time'],
    ['service', 'serviceSlug'],
  ],
}

export function missingColumns(kind: ImportKind, table: Table, label: (field: Column) => string): Question[] {
  const options = table.headings.map((heading, place) => ({ value: String(place + 1), label: heading }))
  return NEEDED[kind]
    .filter((fields) => !fields.some((field) => table.places.has(field)))
    .map(([field]) => ({
      topic: 'column',
      subject: field,
      message: phrase('import.questions.column', { field: label(field) }),
      options,
    }))
}
