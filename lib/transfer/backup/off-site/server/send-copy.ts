import { log } from '@/lib/platform/runtime/log'
import { HOUR_MS } from '@/lib/platform/time/dates'
import { isBackedUpWithSecrets, packBackup } from '../../server/pack-backup'
import { UNFINISHED } from '../../server/save-backup'
import { copiesAmong, type Copy, copyName } from '../copies'
import { encrypt, encrypterFor } from './encryption'
import type { OffSiteSettings } from './settings'
import { sha256Of, type Spool, withSpool } from './spool'
import { type Store, StoreError } from './stores/store'
import { withStore } from './stores/with-store'

/** A younger draft may be another instance's upload that is still under way. */
const DRAFT_LIFE_MS = 6 * HOUR_MS

/** Sends a file and reads it back. Where the store can rename, only a checked file gets a copy's name. */
async function upload(store: Store, name: string, spool: Spool): Promise<void> {
  const draft = store.rename ? name + UNFINISHED : name
  try {
    await store.put(draft, spool)
    if ((await sha256Of(await store.get(draft))) !== spool.sha256)
      throw new StoreError('altered', 'wrong checksum')
    await store.rename?.(draft, name)
  } catch (error) {
    await store.remove(draft).catch(() => {})
    throw error
  }
}

/** Deletes files, and only logs a failure: a place that forbids deleting still holds good copies. */
export async function discard({ place }: OffSiteSettings, files: { name: string }[]): Promise<void> {
  for (const { name } of files)
    await withStore(place, (store) => store.remove(name)).catch((error: StoreError) =>
      log().warn({ name, reason: error.message }, 'old off-site copy not deleted'),
    )
}

/** Encrypts a backup, sends it and checks it. Returns it, and the copies that were there before. */
export async function sendCopy(
  settings: OffSiteSettings,
  now: Date,
): Promise<{ copy: Copy; earlier: Copy[] }> {
  const encrypter = await encrypterFor(settings.recipients)
  // Listing comes first, so that a wrong password costs no backup.
  const files = await withStore(settings.place, (store) => store.list())
  const isStale = ({ at }: Copy): boolean => Math.abs(now.getTime() - at.getTime()) > DRAFT_LIFE_MS
  await discard(settings, copiesAmong(files, UNFINISHED).filter(isStale))

  const name = copyName(now)
  const bytes = await withSpool(encrypt(packBackup(now, isBackedUpWithSecrets), encrypter), async (spool) => {
    await withStore(settings.place, (store) => upload(store, name, spool))
    return spool.bytes
  })
  return { copy: { name, occasion: 'daily', at: now, bytes }, earlier: copiesAmong(files) }
}
