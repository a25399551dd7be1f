import type { Place } from '../place'
import { folderStore } from './folder'
import { s3Store } from './s3'
import { type Store, storeErrorOf } from './store'
import { webdavStore } from './webdav'

function openStore(place: Place): Store {
  if (place.kind === 'folder') return folderStore(place.path)
  return place.kind === 's3' ? s3Store(place) : webdavStore(place)
}

/** Works with the store at a place. Whatever fails is thrown as a StoreError, which names no account. */
export async function withStore<T>(place: Place, work: (store: Store) => Promise<T>): Promise<T> {
  try {
    return await work(openStore(place))
  } catch (error) {
    throw storeErrorOf(error)
  }
}
