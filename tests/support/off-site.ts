// For tests of the off-site copies. They stand on `useSalon()`.
import { randomBytes } from 'node:crypto'
import { write } from '@/lib/platform/db/write'
import { environment } from '@/lib/platform/runtime/environment'
import { log } from '@/lib/platform/runtime/log'
import { copyOffSiteDaily } from '@/lib/transfer/backup/off-site/server/copy-off-site'
import { getBackupStatus } from '@/lib/transfer/backup/server/backup-status'

export function setVariables(variables) {
  Object.assign(environment(), variables)
}

/** Runs the worker's job. Resolves to what the screens are then told, and to the text of what it logged. */
export async function runOffSiteJob(now = new Date()) {
  const lines = []
  const spies = ['info', 'warn', 'error'].map((level) =>
    jest.spyOn(log(), level).mockImplementation((...line) => lines.push(line)),
  )
  await copyOffSiteDaily(now).finally(() => spies.forEach((spy) => spy.mockRestore()))
  return { ...(await getBackupStatus(now)).offSite, logged: JSON.stringify(lines) }
}

/** Makes backups larger by this many bytes, which do not compress. */
export function addBulk(bytes) {
  const value = randomBytes(bytes).toString('base64')
  return write((tx) => tx.secret.create({ data: { name: value.slice(0, 20), value } }))
}
