import { randomBytes } from 'node:crypto'
import type { Transaction } from '@/lib/platform/db/types'
import { uploadPath } from '../paths'
import type { PreparedImage } from './prepare-image'

/** Returns the picture's path on this site. Unless a record comes to hold that path, it is removed after a day. */
export async function storeImage(tx: Transaction, image: PreparedImage, now = new Date()): Promise<string> {
  const id = randomBytes(16).toString('hex')
  await tx.image.createMany({ data: image.sizes.map((size) => ({ id, ...size, createdAt: now })) })
  return uploadPath(id)
}
