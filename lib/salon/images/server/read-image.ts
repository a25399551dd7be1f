import { read } from '@/lib/platform/db/read'
import { found } from '@/lib/platform/http/errors'

/** Reads a picture in the narrowest size that covers `width`, or else in its widest. */
export async function readImage(id: string, width?: number): Promise<Uint8Array<ArrayBuffer>> {
  const covering = width
    ? await read.image.findFirst({ where: { id, width: { gte: width } }, orderBy: { width: 'asc' } })
    : null
  return found(covering ?? (await read.image.findFirst({ where: { id }, orderBy: { width: 'desc' } }))).bytes
}
