import { accessSync, constants, mkdirSync, statSync } from 'node:fs'
import { loadSecret } from '@/lib/accounts/sign-in/server/load-secret'
import { refreshSearchColumns } from '@/lib/clients/records/server/refresh-search-columns'
import { migrate } from '@/lib/platform/db/migrate'
import { environment } from '@/lib/platform/runtime/environment'
import { errorCode, OperatorError } from '@/lib/platform/runtime/operator-error'
import { packageRoot } from '@/lib/platform/runtime/package-root'
import { seedSalon } from '@/lib/salon/settings/server/seed-salon'
import { backUpBeforeUpgrade } from '@/lib/transfer/backup/server/automatic-backups'
import { assertNotLost, markDataFolder } from '@/lib/transfer/backup/server/lost-salon'
import { keepPrivate } from './keep-private'

/** Creates the data folder but not its parents: a missing one is a typo or an unmounted disk. */
export function prepareDataFolder(folder: string): void {
  try {
    try {
      mkdirSync(folder, { mode: 0o700 })
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error
    }
    if (!statSync(folder).isDirectory()) throw new Error('not a folder')
    accessSync(folder, constants.W_OK)
  } catch (error) {
    const fault =
      errorCode(error) === 'ENOENT' ? 'does not exist; create it' : 'is not a writable folder; make it one'
    throw new OperatorError(`The data folder ${folder} ${fault} or set DATA_DIR to another.`)
  }
  keepPrivate(folder)
}

/**
 * Opens the salon's database, which every command does first. Several instances may do it at once.
 * Only with `mayBeNew` does a new salon take the place of a lost one.
 */
export async function openSalon({ mayBeNew = false } = {}): Promise<void> {
  const { DATA_DIR, DATABASE_URL, NEXTAUTH_SECRET } = environment()
  // PostgreSQL needs no data folder, but one that exists may hold backups.
  if (DATABASE_URL) keepPrivate(DATA_DIR)
  else prepareDataFolder(DATA_DIR)
  await assertNotLost(mayBeNew, new Date())
  await migrate(packageRoot(), () => backUpBeforeUpgrade(new Date()))
  await seedSalon()
  await markDataFolder()
  await refreshSearchColumns()
  process.env.NEXTAUTH_SECRET = NEXTAUTH_SECRET ?? (await loadSecret('auth'))
}
