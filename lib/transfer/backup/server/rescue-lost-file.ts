import { engine } from '@/lib/platform/db/engine'
import { describeFailure, log } from '@/lib/platform/runtime/log'
import { shared } from '@/lib/platform/runtime/shared'
import { keepBackup } from './backup-folder'

/**
 * Backs up an SQLite file that was deleted while it is open, since its latest bookings would end with the process.
 * Each loss gets one attempt: a later backup could pass for newer than one that was restored meanwhile.
 */
export async function rescueLostFile(now: Date): Promise<void> {
  const state = shared('backup.rescue', () => ({ isTried: false }))
  const openLostFile = engine().lostFile?.()
  const isDue = openLostFile && !state.isTried
  state.isTried = Boolean(openLostFile)
  if (!isDue) return
  await keepBackup('rescue', now, openLostFile).then(
    (file) => log().error({ file }, 'the database file is gone, and its data is saved in a backup'),
    (error: unknown) =>
      log().error({ failure: describeFailure(error) }, 'the database file is gone, and could not be saved'),
  )
}
