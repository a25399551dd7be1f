import { type Migrations, migrationsOf } from '@/lib/platform/db/migrate'
import type { Engine, MigrationSession, Table } from '@/lib/platform/db/types'
import { errorCode } from '@/lib/platform/runtime/operator-error'
import type { Header, Heading } from '../format'
import { isBackedUp, isBackedUpWithSecrets } from './pack-backup'
import { type BackupFile, damagedBackup, newerBackup, type Part, pathOf, readBackup } from './read-backup'

export interface Unpacked {
  header: Header
  /** Tables that someone had added to the database, and that are no part of Almas. */
  skipped: string[]
  /** Whether it holds the secrets, as an off-site copy does. */
  hasSecrets: boolean
}

/** The table with its columns in the backup's order. */
function arranged(table: Table, { columns: names, lastId }: Heading, file: string): Table {
  const columns = names.flatMap((name) => table.columns.find((column) => column.name === name) ?? [])
  if (columns.length !== names.length || columns.length !== table.columns.length) throw damagedBackup(file)
  return { name: table.name, columns, lastId }
}

async function load(session: MigrationSession, parts: AsyncIterable<Part>, file: string): Promise<string[]> {
  const tables = (await session.tables()).filter(isBackedUpWithSecrets)
  const missing = new Set(tables.filter(isBackedUp))
  const skipped: string[] = []
  await session.refill(tables, async () => {
    let current: Table | undefined
    for await (const part of parts) {
      if ('rows' in part && current) await session.insert(current, part.rows)
      if (!('heading' in part)) continue
      const table = tables.find(({ name }) => name === part.heading.table)
      if (table) missing.delete(table)
      else skipped.push(part.heading.table)
      current = table && arranged(table, part.heading, file)
      if (current) await session.reserveIds(current)
    }
  })
  if (missing.size > 0) throw damagedBackup(file)
  return skipped
}

async function build(
  session: MigrationSession,
  { names, apply }: Migrations,
  source: BackupFile,
): Promise<Unpacked> {
  const file = pathOf(source)
  const parts = readBackup(source)
  try {
    const first = await parts.next()
    if (first.done || !('header' in first.value)) throw damagedBackup(file)
    const { header } = first.value
    if (header.migrations.some((name) => !names.includes(name))) throw newerBackup(file)
    if (header.migrations.some((name, index) => name !== names[index])) throw damagedBackup(file)

    await apply(session, header.migrations)
    const skipped = await load(session, parts, file)
    await apply(session, names.slice(header.migrations.length))
    const orphans = await session.query('SELECT 1 FROM pragma_foreign_key_check LIMIT 1')
    if (orphans.length > 0 || (await session.query('SELECT 1 FROM "Salon"')).length !== 1)
      throw damagedBackup(file)
    return { header, skipped, hasSecrets: (await session.query('SELECT 1 FROM "Secret"')).length > 0 }
  } catch (error) {
    const isBadRow =
      /^SQLITE_(CONSTRAINT|MISMATCH)/.test(errorCode(error) ?? '') ||
      ['TypeError', 'RangeError'].includes((error as Error).name)
    throw isBadRow ? damagedBackup(file) : error
  } finally {
    await parts.return(undefined)
  }
}

/**
 * Rebuilds the backup's database in an empty SQLite file as its own release had it, and migrates that. So an
 * old backup goes through the very steps that an old database does, whatever they do to the data.
 */
export async function unpackBackup(
  file: BackupFile,
  scratch: Pick<Engine, 'provider' | 'withMigrationSession'>,
  packageRoot: string,
): Promise<Unpacked> {
  return scratch.withMigrationSession((session) => build(session, migrationsOf(packageRoot, scratch), file))
}
