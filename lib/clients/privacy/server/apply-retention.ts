import { setImmediate as nextTurn } from 'node:timers/promises'
import { deleteExpiredConsultations } from '@/lib/clients/consent/server/delete-expired-consultations'
import { emptyWriteLog } from '@/lib/platform/db/empty-write-log'
import { read } from '@/lib/platform/db/read'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { retentionLimit, type RetentionSetting } from '@/lib/salon/settings/retention'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { RetentionPreview, RetentionQuery } from '../schemas'
import { eraseInactiveClients, findInactive } from './erase-inactive'
import { idsOf } from './query-by-ids'

const BATCH = { select: { id: true }, take: 200 } as const

interface AgingTable {
  count(lt: Date): Promise<number>
  find(lt: Date): Promise<{ id: number }[]>
  remove(tx: Transaction, id: { in: number[] }): Promise<unknown>
}

/** The tables that each retention setting clears. Each is read by an index on its date. */
const TABLES: Record<Exclude<RetentionSetting, 'keepClientsMonths'>, AgingTable> = {
  keepMessagesMonths: {
    count: (lt) => read.contactMessage.count({ where: { createdAt: { lt } } }),
    find: (lt) =>
      read.contactMessage.findMany({ where: { createdAt: { lt } }, orderBy: { createdAt: 'asc' }, ...BATCH }),
    remove: (tx, id) => tx.contactMessage.deleteMany({ where: { id } }),
  },
  keepMailMonths: {
    count: (lt) => read.notice.count({ where: { expiresAt: { lt } } }),
    find: (lt) =>
      read.notice.findMany({ where: { expiresAt: { lt } }, orderBy: { expiresAt: 'asc' }, ...BATCH }),
    remove: (tx, id) => tx.notice.deleteMany({ where: { id } }),
  },
  keepChangesMonths: {
    count: (lt) => read.change.count({ where: { at: { lt } } }),
    find: (lt) => read.change.findMany({ where: { at: { lt } }, orderBy: { at: 'asc' }, ...BATCH }),
    remove: (tx, id) => tx.change.deleteMany({ where: { id } }),
  },
}

/** Deletes old rows in batches. Each batch reads the setting anew, so that a longer period stops the deletion. */
async function deleteOld(setting: keyof typeof TABLES, now: Date): Promise<void> {
  for (;;) {
    const { settings } = await loadSalon()
    const ids = idsOf(await TABLES[setting].find(retentionLimit(settings[setting], now, settings.timeZone)))
    if (ids.length === 0) return
    await write((tx) => TABLES[setting].remove(tx, { in: ids }), { background: true })
    await nextTurn()
  }
}

/** Erases and deletes all that is past its period, in small writes that wait behind bookings. */
export async function applyRetention(now: Date): Promise<void> {
  await deleteExpiredConsultations(now)
  await eraseInactiveClients(now)
  for (const setting of Object.keys(TABLES) as (keyof typeof TABLES)[]) await deleteOld(setting, now)
  await emptyWriteLog()
}

/** Counts what this period would remove. A counted client who has lately written to the salon would in fact stay. */
export async function previewRetention(
  { setting, months }: RetentionQuery,
  now: Date,
): Promise<RetentionPreview> {
  if (setting === 'keepClientsMonths') return { count: (await findInactive(months, now)).length }
  const { timeZone } = (await loadSalon()).settings
  return { count: await TABLES[setting].count(retentionLimit(months, now, timeZone)) }
}
