import { createHash, randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { OperatorError } from '@/lib/runtime/operator-error'
import { engine } from './engine'

// Prisma's own bookkeeping table, so its command line can inspect a database that the server migrated.
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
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

/**
 * Applies the missing migrations in one transaction under the write lock. Prisma's command line would add
 * seconds to each start and its engine to each installation.
 */
export async function migrate(packageRoot: string): Promise<void> {
  const { provider, withMigrationSession } = engine()
  const folder = join(packageRoot, 'prisma', 'migrations', provider)
  const known = readdirSync(folder)
    .filter((name) => /^\d+_\w+$/.test(name))
    .sort()

  await withMigrationSession(async ({ execute, query }) => {
    await execute(CREATE_HISTORY.replaceAll('TIMESTAMP_TYPE', TIMESTAMP_TYPES[provider]))
    const history = await query<{ migration_name: string }>(
      'SELECT "migration_name" FROM "_prisma_migrations"',
    )
    const applied = history.map((row) => row.migration_name)
    if (applied.some((name) => !known.includes(name))) {
      throw new OperatorError('This database was written by a newer release of Almas; install that release.')
    }
    for (const name of known.filter((each) => !applied.includes(each))) {
      const script = readFileSync(join(folder, name, 'migration.sql'), 'utf8')
      const checksum = createHash('sha256').update(script).digest('hex')
      await execute(script)
      await execute(
        `INSERT INTO "_prisma_migrations" ("id", "checksum", "finished_at", "migration_name", "applied_steps_count")
         VALUES ('${randomUUID()}', '${checksum}', CURRENT_TIMESTAMP, '${name}', 1)`,
      )
    }
  })
}
