import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { copiesAmong, type Copy, OVERDUE_MS } from '../copies'
import { encrypterFor } from './encryption'
import { type OffSiteSettings, offSiteSettings } from './settings'
import { withStore } from './stores/with-store'

export type OffSiteReport =
  | { state: 'off' }
  /** A variable is wrong or the place does not answer. `problem` is a sentence that says what to do. */
  | { state: 'failing'; problem: string }
  /** The place answers. `newest` is null while it holds no copy, which counts as overdue. */
  | { state: 'reached'; place: string; newest: Copy | null; count: number; isOverdue: boolean }

/** Reads the variables and checks the keys too, without touching the network. */
export async function checkOffSiteSettings(): Promise<OffSiteSettings | null> {
  const settings = offSiteSettings()
  if (settings) await encrypterFor(settings.recipients)
  return settings
}

/** Asks the off-site place what it holds. It needs no database, changes nothing and reveals no password. */
export async function inspectOffSite(now: Date): Promise<OffSiteReport> {
  try {
    const settings = await checkOffSiteSettings()
    if (!settings) return { state: 'off' }
    const copies = copiesAmong(await withStore(settings.place, (store) => store.list()))
    const newest = copies.find(({ at }) => at <= now) ?? null
    const isOverdue = !newest || now.getTime() - newest.at.getTime() > OVERDUE_MS
    return { state: 'reached', place: settings.place.label, newest, count: copies.length, isOverdue }
  } catch (error) {
    if (error instanceof OperatorError) return { state: 'failing', problem: error.message }
    throw error
  }
}
