import { databaseFile } from '@/lib/platform/db/engine'
import { environment } from '@/lib/platform/runtime/environment'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { DAY_MS, momentText } from '@/lib/platform/time/dates'
import {
  backupFolder,
  backupsByHand,
  inBackupFolder,
  newestBackup,
} from '@/lib/transfer/backup/server/backup-folder'
import { OVERDUE_DAYS } from '@/lib/transfer/backup/server/backup-status'
import { readBackup } from '@/lib/transfer/backup/server/read-backup'
import { askInstant } from './ask-database'
import { type Check, failure, type Finding, ok, warning } from './finding'

const MAKE_ONE = 'make one now with "almas backup FILE"'

/** Reads a backup to its end, where its checksum and row counts are compared. */
async function checkReadable(file: string, first: string | null): Promise<Finding> {
  try {
    let rows = 0
    for await (const part of readBackup(file)) if ('rows' in part) rows += part.rows.length
    return ok(`${file} is whole, with ${rows.toLocaleString('en')} rows.`)
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error
    // The reader words its errors for a restore, so only their first clause applies.
    return failure(`${error.message.split(/, so |; /)[0]}; ${first ? 'restore an older one' : MAKE_ONE}.`)
  }
}

function checkAge(latest: Date | undefined, now: Date, first: string | null): Finding {
  const isAutomatic = databaseFile() !== null
  if (!isAutomatic && environment().BACKUP_URL)
    return ok('On PostgreSQL, the off-site copy is the daily backup.')
  if (!latest)
    return warning(`There is none in ${backupFolder()}, and none was taken by hand; ${first ?? MAKE_ONE}.`)
  const text = `The newest is of ${momentText(latest)}`
  if (now.getTime() - latest.getTime() <= OVERDUE_DAYS[isAutomatic ? 'automatic' : 'byHand'] * DAY_MS)
    return ok(`${text}.`)
  const lasting = isAutomatic
    ? 'start Almas or see in its log why the daily one fails'
    : 'set BACKUP_URL for a daily one'
  return failure(`${text}, which is too old; ${first ?? `${MAKE_ONE}, and ${lasting}`}.`)
}

export const check: Check = async (now, first) => {
  const kept = await newestBackup(now)
  const takenAt = await askInstant('"backedUpAt"', 'FROM "Salon"')
  const dates = [takenAt, kept?.at, ...(await backupsByHand()).map(({ at }) => at)]
  const [latest] = dates.flatMap((at) => (at && at <= now ? at : [])).sort((a, b) => Number(b) - Number(a))
  return [
    checkAge(latest, now, first),
    ...(kept ? [await checkReadable(inBackupFolder(kept.name), first)] : []),
  ]
}
