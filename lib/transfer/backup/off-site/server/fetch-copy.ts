import { rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { environment } from '@/lib/platform/runtime/environment'
import { errorCode, OperatorError } from '@/lib/platform/runtime/operator-error'
import { UNFINISHED } from '../../server/save-backup'
import { copiesAmong, type Copy } from '../copies'
import { parsePlace, type Place } from './place'
import { storeErrorOf } from './stores/store'
import { withStore } from './stores/with-store'

/** Reading needs neither a database nor BACKUP_RECIPIENT, so it works on a bare new server. */
function place(): Place {
  const { BACKUP_URL } = environment()
  if (!BACKUP_URL) throw new OperatorError('Set BACKUP_URL to the place that holds the copies.')
  return parsePlace(BACKUP_URL)
}

export async function listCopies(): Promise<Copy[]> {
  return copiesAmong(await withStore(place(), (store) => store.list()))
}

/** Tells the store's failures from those of the local disk. */
async function* download(name: string): AsyncGenerator<Uint8Array> {
  try {
    yield* await withStore(place(), (store) => store.get(name))
  } catch (error) {
    throw storeErrorOf(error)
  }
}

/** Saves a copy in a folder under its own name, whole or not at all, and returns its path. */
export async function fetchCopy(name: string, folder: string): Promise<string> {
  if (!(await listCopies()).some((copy) => copy.name === name))
    throw new OperatorError('There is no copy of that name; "almas off-site list" shows the names.')
  const file = join(folder, name)
  try {
    await writeFile(file + UNFINISHED, download(name), { mode: 0o600 })
    await rename(file + UNFINISHED, file)
    return file
  } catch (error) {
    await rm(file + UNFINISHED, { force: true }).catch(() => {})
    if (error instanceof OperatorError) throw error
    throw new OperatorError(`Cannot write into ${folder} (${errorCode(error)}); run this in another folder.`)
  }
}
