import { createHash, randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { engine } from './engine'
import type { Engine, MigrationSession, TableReader } from './types'

export const HISTORY_TABLE = '_prisma_migrations'

// The history is kept in Prisma's own table, so its command line can inspect a database that the server migrated.
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS "${HISTORY_TABLE}" (
  "id" VARCHAR(36) PRIMARY KEY NOT NULL,
  "checksum" VARCHAR(64) NOT NULL,
  "finished_at" TIMESTAMP_TYPE,
  "migration_name" VARCHAR(255) NOT NULL,
  "logs" TEXT,
  "rolled_back_at" TIMESTAMP_TYPE,
  "started_at" TIMESTAMP_TYPE NOT NULL DEFAULT CURRENT_TIMESTAMP,
  "applied_steps_count" INTEGER NOT NULL DEFAULT 0
)`
const TIMESTAMP_TYPES = { sqlite: 'DATETIME', postgresql: 'TIMESTAMPTZ' }

export interface Migrations {
  /** The migrations' names, oldest first. Both databases have the same. */
  names: string[]
  apply(session: MigrationSession, names: string[]): Promise<void>
}

export function migrationsOf(packageRoot: string, { provider }: Pick<Engine, 'provider'>): Migrations {
  const folder = join(packageRoot, 'prisma', 'migrations', provider)
  return {
    names: readdirSync(folder)
      .filter((name) => /^\d+_\w+$/.test(name))
      .sort(),
    async apply({ execute }, names) {
      await execute(CREATE_HISTORY.replaceAll('TIMESTAMP_TYPE', TIMESTAMP_TYPES[provider]))
      for (const name of names) {
        const script = readFileSync(join(folder, name, 'migration.sql'), 'utf8')
        const checksum = createHash('sha256').update(script).digest('hex')
        await execute(script)
        await execute(
          `INSERT INTO "${HISTORY_TABLE}" ("id", "checksum", "finished_at", "migration_name", "applied_steps_count")
           VALUES ('${randomUUID()}', '${checksum}', CURRENT_TIMESTAMP, '${name}', 1)`,
        )
      }
    },
  }
}

/** The names of the applied migrations, oldest first. A new database has none. */
export async function appliedMigrations({ tables, query }: TableReader): Promise<string[]> {
  if (!(await tables()).some(({ name }) => name === HISTORY_TABLE)) return []
  const history = await query<{ name: string }>(`SELECT "migration_name" AS name FROM "${HISTORY_TABLE}"`)
  return history.map(({ name }) => name).sort()
}

/**
 * Applies the missing migrations in one transaction under the write lock. Prisma's command line would add
 * seconds to each start and its engine to each installation. `beforeUpgrade` runs under that lock if an
 * earlier release's database is about to change.
 */
export async function migrate(packageRoot: string, beforeUpgrade?: () => Promise<unknown>): Promise<void> {
  const { names, apply } = migrationsOf(packageRoot, engine())
  await engine().withMigrationSession(async (session) => {
    const applied = await appliedMigrations(session)
    if (applied.some((name) => !names.includes(name))) {
      throw new OperatorError('This database was written by a newer release of Almas; install that release.')
    }
    const missing = names.filter((name) => !applied.includes(name))
    if (applied.length > 0 && missing.length > 0) await beforeUpgrade?.()
    await apply(session, missing)
  })
}
