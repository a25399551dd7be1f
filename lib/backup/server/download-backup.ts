import type { Download } from '@/lib/api/server/file-reply'
import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import { write } from '@/lib/db/write'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { toWallClock } from '@/lib/time/wall-clock'
import { BACKUP_EXTENSION } from '../format'
import { packBackup } from './pack-backup'

export function logBackup(actor: Actor): Promise<void> {
  return write((tx) => recordChange(tx, actor, { entity: 'backup', action: 'created' }))
}

/** Logged before the first byte leaves, so that breaking off hides nothing. */
export async function downloadBackup(actor: Actor): Promise<Download> {
  const { date, time } = toWallClock(actor.now.getTime(), (await loadSalon()).settings.timeZone)
  await logBackup(actor)
  return {
    name: `almas-${date}-${time.replace(':', '')}${BACKUP_EXTENSION}`,
    // Not application/gzip, which Safari would unpack.
    type: 'application/octet-stream',
    chunks: packBackup(actor.now),
  }
}
