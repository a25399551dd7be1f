import { write } from '@/lib/platform/db/write'
import type { Upload } from '../schemas'
import { prepareImage } from './prepare-image'
import { storeImage } from './store-image'

export async function uploadImage(file: File, now: Date): Promise<Upload> {
  const image = await prepareImage(file, 'image')
  return { url: await write((tx) => storeImage(tx, image, now)) }
}
