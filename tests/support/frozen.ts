// What freezing a release and testing against it have in common.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import Database from 'better-sqlite3'
import { eventsIn } from './calendars'

const DECODERS = {
  BOOLEAN: Boolean,
  DATETIME: (stored) => new Date(stored).toISOString(),
  JSONB: JSON.parse,
  BLOB: (stored) => stored.toString('hex'),
}

/** The rows of a SQLite file by table, read past the product, with values in the form of `everyTable()`. */
export function tablesIn(file) {
  const database = new Database(file)
  const names = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all()
  const rowsOf = (table) => {
    const select = database.prepare(`SELECT * FROM "${table}"`)
    const columns = select.columns()
    const decode = (stored, type) => (stored !== null && DECODERS[type] ? DECODERS[type](stored) : stored)
    return select
      .all()
      .map((row) => Object.fromEntries(columns.map(({ name, type }) => [name, decode(row[name], type)])))
  }
  // The names of SQLite's own tables and of the migrations' history start with no capital.
  const tables = names.filter((name) => /^[A-Z]/.test(name)).map((name) => [name, rowsOf(name)])
  database.close()
  return Object.fromEntries(tables)
}

export function emptyTables(tables) {
  return Object.keys(tables).filter((name) => tables[name].length === 0)
}

/** What identifies a received mail, without its wording, which a later release may improve. */
export function mailFacts({ recipients, messageId, calendar }) {
  const [{ uid, sequence, status, start } = {}] = calendar ? eventsIn(calendar) : []
  return { recipients, messageId, uid, sequence, status, start }
}

const RELEASES = readdirSync('tests/releases').filter((name) => /^\d/.test(name))

export const frozenPath = (release, name) => join('tests/releases', release, name)
export const unzipFrozen = (release, name) => gunzipSync(readFileSync(frozenPath(release, `${name}.gz`)))

/** The first sample has neither an OpenAPI document nor rows in every table. */
export const [FIRST_RELEASE, ...COMPLETE_RELEASES] = RELEASES.toSorted()
