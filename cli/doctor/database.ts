import { databaseFile, engine } from '@/lib/platform/db/engine'
import { faultOf } from '@/lib/platform/db/failures'
import { appliedMigrations, migrationsOf } from '@/lib/platform/db/migrate'
import type { TableReader } from '@/lib/platform/db/types'
import { packageRoot } from '@/lib/platform/runtime/package-root'
import {
  type Content,
  contentOf,
  databaseName,
  explainLoss,
  hasHeldSalon,
  HOW_TO_BEGIN,
  howToRestore,
  isFileBlank,
} from '@/lib/transfer/backup/server/lost-salon'
import { askDatabase } from './ask-database'
import { type Check, failure, type Finding, ok } from './finding'

async function damage(now: Date): Promise<Finding> {
  return failure(`${databaseName()} is damaged; stop Almas.\n${await howToRestore(now)}`)
}

async function noSalon(content: Exclude<Content, 'salon'>, now: Date): Promise<Finding> {
  const loss = await explainLoss(content, await hasHeldSalon(), now)
  return failure(
    loss ??
      [
        `${databaseName()} holds no salon, or is closed to this user. Check DATA_DIR and DATABASE_URL.`,
        await howToRestore(now),
        HOW_TO_BEGIN,
      ].join('\n'),
  )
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

async function examine(database: TableReader, now: Date): Promise<Finding> {
  if (!(await engine().isSound())) return damage(now)
  const content = await contentOf(database)
  if (content !== 'salon') return noSalon(content, now)
  const applied = await appliedMigrations(database)
  const { names } = migrationsOf(packageRoot(), engine())
  if (applied.some((name) => !names.includes(name)))
    return failure(`${databaseName()} was written by a newer release of Almas; install that release.`)
  if (await isReadOnly(database))
    return failure(
      `${databaseName()} is read-only; point DATABASE_URL at the primary, or ask your provider why.`,
    )
  const upgrade = applied.length < names.length ? ' The next start will upgrade it.' : ''
  return ok(`${databaseName()} passes the integrity check.${upgrade}`)
}

export const check: Check = async (now) => [
  isFileBlank()
    ? await noSalon('nothing', now)
    : await askDatabase((database) => examine(database, now)).catch((error: unknown) =>
        faultOf(error) === 'damaged' ? damage(now) : Promise.reject(error),
      ),
]
