import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { environment } from '@/lib/platform/runtime/environment'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { packageRoot } from '@/lib/platform/runtime/package-root'
import { type Restored, restoreBackup } from '@/lib/transfer/backup/server/restore-backup'
import type { Command } from '../command'
import { prepareDataFolder } from '../open-salon'

function report({ header, bookings, clients, skipped, safetyCopy, wasDamaged }: Restored): string {
  const lines = [
    `Restored the backup of ${header.createdAt} (release ${header.release}). Bookings: ${bookings}. Clients: ${clients}.`,
    skipped.length > 0 && `Left out, as no part of Almas: ${skipped.join(', ')}.`,
    safetyCopy && `What it replaced is in ${safetyCopy}`,
    wasDamaged && 'That database was damaged. If Almas is running, restart it now.',
    'Everyone is signed out. Passwords are those of the backup, and authenticator apps must be set up again.',
  ]
  return lines.filter(Boolean).join('\n')
}

export const restore: Command = {
  usage: 'restore FILE',
  summary: "Check a backup, keep a safety copy, and replace the salon's data with it.",
  async run(args) {
    const [file, ...rest] = parseArgs({ args, allowPositionals: true }).positionals
    if (!file || rest.length > 0) throw new OperatorError(`Usage: almas ${restore.usage}`)
    // PostgreSQL needs the data folder too, for checking the file and for the safety copy.
    prepareDataFolder(environment().DATA_DIR)
    console.log(report(await restoreBackup(resolve(file), packageRoot(), new Date())))
  },
}
