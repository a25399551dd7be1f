import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { environment } from '@/lib/platform/runtime/environment'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { packageRoot } from '@/lib/platform/runtime/package-root'
import { momentText } from '@/lib/platform/time/dates'
import {
  type Forecast,
  forecastRestore,
  type Restored,
  restoreBackup,
} from '@/lib/transfer/backup/server/restore-backup'
import type { Command } from '../command'
import { prepareDataFolder } from '../open-salon'

const LINKS = {
  kept: "Guests' links keep working.",
  ended:
    "The links that guests hold will stop working, unless Almas starts with the old server's secret in NEXTAUTH_SECRET.",
  variable: "Guests' links keep working if NEXTAUTH_SECRET is the secret that they were made with.",
}

function forecastText({ header, droppedBookings, wasDamaged, links }: Forecast): string {
  const unknown = `unknown, as the database is ${wasDamaged ? 'damaged' : 'missing or empty'}`
  return [
    `The backup of ${momentText(new Date(header.createdAt))} is sound.`,
    `Newer bookings that it lacks, and that a restore drops: ${droppedBookings ?? unknown}.`,
    LINKS[links],
  ].join('\n')
}

function report({
  header,
  bookings,
  clients,
  skipped,
  safetyCopy,
  wasDamaged,
  hasSecrets,
}: Restored): string {
  const lines = [
    `Restored the backup of ${momentText(new Date(header.createdAt))} (release ${header.release}). Bookings: ${bookings}. Clients: ${clients}.`,
    skipped.length > 0 && `Left out, as no part of Almas: ${skipped.join(', ')}.`,
    safetyCopy && `What it replaced is in ${safetyCopy}`,
    wasDamaged && 'That database was damaged. If Almas is running, restart it now.',
    hasSecrets
      ? "Everyone is signed out. Passwords, authenticator apps and the secret of guests' links are those of the backup. If Almas is running, restart it now."
      : 'Everyone is signed out. Passwords are those of the backup, and authenticator apps must be set up again.',
  ]
  return lines.filter(Boolean).join('\n')
}

export const restore: Command = {
  usage: 'restore FILE [--identity KEYFILE] [--dry-run]',
  summary: "Check a backup, keep a safety copy, and replace the salon's data with it.",
  async run(args) {
    const options = { identity: { type: 'string', short: 'i' }, 'dry-run': { type: 'boolean' } } as const
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true })
    const [file, ...rest] = positionals
    if (!file || rest.length > 0) throw new OperatorError(`Usage: almas ${restore.usage}`)
    // PostgreSQL needs the data folder too, for checking the file and for the safety copy.
    prepareDataFolder(environment().DATA_DIR)
    const backup = { path: resolve(file), keyFile: values.identity }
    const announce = (forecast: Forecast): void => console.log(forecastText(forecast))
    if (values['dry-run']) {
      announce(await forecastRestore(backup, packageRoot()))
      console.log('Nothing was changed.')
    } else console.log(report(await restoreBackup(backup, packageRoot(), new Date(), announce)))
  },
}
