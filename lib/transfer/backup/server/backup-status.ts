import { databaseFile } from '@/lib/platform/db/engine'
import { read } from '@/lib/platform/db/read'
import { DAY_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import { loadSalon, SALON_ID } from '@/lib/salon/settings/server/load-salon'
import { offSiteSettings } from '../off-site/server/settings'
import { isOverdue, loadState } from '../off-site/server/state'
import type { BackupMoment, BackupStatus } from '../schemas'
import { dailyState } from './automatic-backups'
import { keptBackups, newestBackup } from './backup-folder'

export const OVERDUE_DAYS = { automatic: 2, byHand: 7 }

export async function getBackupStatus(now: Date): Promise<BackupStatus> {
  const { timeZone } = (await loadSalon()).settings
  const momentOf = (at: Date): BackupMoment => ({
    ...toWallClock(at.getTime(), timeZone),
    ageMinutes: Math.max(0, Math.floor((now.getTime() - at.getTime()) / MINUTE_MS)),
  })
  const { backedUpAt } = await read.salon.findUniqueOrThrow({ where: { id: SALON_ID } })
  const files = await keptBackups()
  const own = await newestBackup(now)
  const settings = offSiteSettings()
  const offSite = settings && { place: settings.place.label, ...(await loadState(read, settings, now)) }
  const latest = Math.max(
    ...[backedUpAt, own?.at, offSite?.copy?.at].map((at) => (at && at <= now ? at.getTime() : 0)),
  )
  const isAutomatic = databaseFile() !== null
  const allowedMs = OVERDUE_DAYS[isAutomatic ? 'automatic' : 'byHand'] * DAY_MS

  return {
    isAutomatic,
    latest: latest ? momentOf(new Date(latest)) : null,
    isOverdue: latest ? now.getTime() - latest > allowedMs : !isAutomatic && !offSite,
    failure: dailyState().failure,
    lastTaken: backedUpAt && momentOf(backedUpAt),
    kept: files.map(({ name, occasion, bytes, at }) => ({ name, occasion, bytes, ...momentOf(at) })),
    offSite: offSite && {
      place: offSite.place,
      latest: offSite.copy && { ...momentOf(offSite.copy.at), bytes: offSite.copy.bytes },
      isOverdue: isOverdue(offSite, now),
      failure: offSite.failure,
    },
  }
}
