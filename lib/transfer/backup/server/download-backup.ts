import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import type { Download } from '@/lib/platform/http/server/file-reply'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import { loadSalon, SALON_ID } from '@/lib/salon/settings/server/load-salon'
import { BACKUP_EXTENSION } from '../format'
import { packBackup } from './pack-backup'

export function logBackup(actor: Actor): Promise<void> {
  return write(async (tx) => {
    await tx.salon.update({ where: { id: SALON_ID }, data: { backedUpAt: actor.now } })
    await recordChange(tx, actor, { entity: 'backup', action: 'created' })
  })
}

/** Streams a backup. The download is logged before the first byte leaves, so that breaking off hides nothing. */
export async function downloadBackup(actor: Actor): Promise<Download> {
  const { date, time } = toWallClock(actor.now.getTime(), (await loadSalon()).settings.timeZone)
  await logBackup(actor)
  return {
    name: `almas-${date}-${time.replace(':', '')}${BACKUP_EXTENSION}`,
    // The type is not application/gzip, because Safari would unpack that.
    type: 'application/octet-stream',
    chunks: packBackup(actor.now),
  }
}
