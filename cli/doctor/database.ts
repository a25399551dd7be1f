import { databaseFile, engine } from '@/lib/platform/db/engine'
import { faultOf } from '@/lib/platform/db/failures'
import { appliedMigrations, migrationsOf } from '@/lib/platform/db/migrate'
import type { TableReader } from '@/lib/platform/db/types'
import { packageRoot } from '@/lib/platform/runtime/package-root'
import { contentOf, unusableDatabase } from '@/lib/transfer/backup/server/lost-salon'
import { askDatabase, NO_SALON_ADVICE } from './ask-database'
import { type Check, failure, type Finding, ok } from './finding'

const RESTORE = 'stop Almas and bring back a backup with "almas restore FILE"'

function nameOf(): string {
  return databaseFile() ?? 'The PostgreSQL database'
}

function damage(): Finding {
  return failure(`${nameOf()} is damaged; ${RESTORE}.`)
}

async function isReadOnly({ query }: TableReader): Promise<boolean> {
  if (databaseFile()) return false
  return (
    (
      await query(
        "SELECT 1 WHERE current_setting('default_transaction_read_only')::bool OR pg_is_in_recovery()",
      )
    ).length > 0
  )
}

async function examine(database: TableReader): Promise<Finding> {
  if (!(await engine().isSound())) return damage()
  const content = await contentOf(database)
  if (content === 'nothing') return failure(`${nameOf()} holds no salon; ${NO_SALON_ADVICE}.`)
  if (content === 'unusable') return failure(unusableDatabase())
  if (content === 'part') return failure(`${nameOf()} holds only a part of a salon; ${RESTORE}.`)
  const applied = await appliedMigrations(database)
  const { names } = migrationsOf(packageRoot(), engine())
  if (applied.some((name) => !names.includes(name)))
    return failure(`${nameOf()} was written by a newer release of Almas; install that release.`)
  if (await isReadOnly(database))
    return failure(`${nameOf()} is read-only; point DATABASE_URL at the primary, or ask your provider why.`)
  const upgrade = applied.length < names.length ? ' The next start will upgrade it.' : ''
  return ok(`${nameOf()} passes the integrity check.${upgrade}`)
}

export const check: Check = async () => [
  await askDatabase(examine).catch((error: unknown) =>
    faultOf(error) === 'damaged' ? damage() : Promise.reject(error),
  ),
]
