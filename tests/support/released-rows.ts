import { GONE, RESHAPES } from '../releases/reshapes'

const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]))

/** The timestamp with which the name of a migration or of a frozen release begins. */
const stampOf = (name) => name.split('_')[0]

function undo(tables, reshape) {
  const earlier = mapValues(reshape, (table, name) => {
    if (table === GONE) return GONE
    const { rows = () => tables[name], columns = {} } = table
    const read = (row) => mapValues(columns, (column) => (column === GONE ? GONE : column(row, tables)))
    return rows(tables).map((row) => ({ ...row, ...read(row) }))
  })
  return { ...tables, ...earlier }
}

/** Today's tables as the release knew them, with every later reshape undone. */
export function asReleased(tables, release, reshapes = RESHAPES) {
  const later = Object.keys(reshapes).filter((migration) => stampOf(migration) > stampOf(release))
  return later.sort().reduceRight((state, migration) => undo(state, reshapes[migration]), tables)
}

/** Neither the order of rows nor that of JSON's keys counts. */
function canonical(value) {
  if (Array.isArray(value)) return value.map(canonical)
  if (typeof value !== 'object' || value === null) return value
  return mapValues(Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))), canonical)
}

/** Expects exactly the released rows in each released table, with the same value in each released column. */
export function expectRows(tables, released) {
  const kept = Object.entries(released).filter(([name]) => tables[name] !== GONE)
  for (const [name, rows] of kept) {
    const found = tables[name] ?? []
    const columns = Object.keys(rows[0] ?? {}).filter((column) => found[0]?.[column] !== GONE)
    const lines = (list) =>
      list.map((row) => JSON.stringify(Object.fromEntries(columns.map((key) => [key, canonical(row[key])]))))
    expect({ [name]: lines(found).sort() }).toEqual({ [name]: lines(rows).sort() })
  }
}
