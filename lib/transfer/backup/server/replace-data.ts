import { engine } from '@/lib/platform/db/engine'
import { appliedMigrations, HISTORY_TABLE, migrationsOf } from '@/lib/platform/db/migrate'
import type { Cell, MigrationSession, Table, TableReader } from '@/lib/platform/db/types'
import { keepBackup } from './backup-folder'
import { isBackedUp } from './pack-backup'

/** The secrets outlast a restore, because they sign the links that guests already hold. */
const SECRETS: Table = {
  name: 'Secret',
  columns: ['name', 'value'].map((name) => ({ name, kind: 'plain' })),
  lastId: 0,
}

async function copy(
  source: TableReader,
  target: MigrationSession,
  before: Table[],
  secrets: Cell[][],
): Promise<void> {
  const tables = (await source.tables()).filter(({ name }) => name !== HISTORY_TABLE)
  await target.refill(tables, async () => {
    if (secrets.length > 0) await target.insert(SECRETS, secrets)
    for (const table of tables.filter(isBackedUp))
      for await (const rows of source.rows(table)) await target.insert(table, rows)
  })
  for (const table of tables) {
    // Ids are never given out again, or the link of a booking made since the backup would open someone else's.
    const given = before.find(({ name }) => name === table.name)?.lastId ?? 0
    await target.reserveIds({ ...table, lastId: Math.max(table.lastId, given) })
  }
}

/**
 * Replaces the salon's data in one transaction. The safety copy is made under the same lock, so it lacks
 * no booking. Returns its path, or null if the database was empty.
 */
export function replaceData(source: TableReader, packageRoot: string, now: Date): Promise<string | null> {
  const { names, apply } = migrationsOf(packageRoot, engine())
  return engine().withMigrationSession(async (target) => {
    const before = await target.tables()
    const applied = await appliedMigrations(target)
    const safetyCopy = applied.length > 0 ? await keepBackup('before-restore', now) : null
    const secrets: Cell[][] = []
    if (applied.length > 0) for await (const rows of target.rows(SECRETS)) secrets.push(...rows)

    // A newer release's tables are of no use to this one, as when the operator goes back after an upgrade.
    const isNewer = applied.some((name) => !names.includes(name))
    if (isNewer) await target.drop(before)
    await apply(target, isNewer ? names : names.filter((name) => !applied.includes(name)))
    await copy(source, target, before, secrets)
    return safetyCopy
  })
}
