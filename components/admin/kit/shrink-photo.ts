import { type Phrase, phrase } from '@/lib/platform/i18n/phrase'
import { MAX_IMAGE_BYTES } from '@/lib/salon/images/schemas'

const LONGEST_SIDE = 2400
const SMALL_ENOUGH_BYTES = 1024 * 1024
const QUALITY = 0.9

function redraw(file: File, bitmap: ImageBitmap, scale: number): Promise<Blob | null> | null {
  const canvas = document.createElement('canvas')
  canvas.width = Math.max(1, Math.round(bitmap.width * scale))
  canvas.height = Math.max(1, Math.round(bitmap.height * scale))
  const context = canvas.getContext('2d')
  if (!context) return null
  context.imageSmoothingQuality = 'high'
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
  // Photos stay JPEG. Other pictures become WebP, which keeps their transparency.
  const type = /jpe?g|hei[cf]/.test(file.type) ? 'image/jpeg' : 'image/webp'
  return new Promise((resolve) => canvas.toBlob(resolve, type, QUALITY))
}

/**
 * Makes a phone's photo small enough to upload, and for a small host to decode. A small picture, or one that the
 * browser cannot read, stays as it is.
 */
export async function shrinkPhoto(file: File): Promise<File> {
  // The bitmap comes upright, so the rotation survives the loss of the metadata.
  const bitmap = await createImageBitmap(file).catch(() => null)
  if (!bitmap) return file
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height))
  const blob = scale < 1 || file.size > SMALL_ENOUGH_BYTES ? await redraw(file, bitmap, scale) : null
  bitmap.close()
  return blob && (scale < 1 || blob.size < file.size)
    ? new File([blob], file.name, { type: blob.type })
    : file
}

/** Finds why the server would refuse a picture, before it is sent. Call it after `shrinkPhoto`. */
export function imageFileProblem(file: File): Phrase | undefined {
  if (!file.type.startsWith('image/') || file.type === 'image/svg+xml') return phrase('images.errors.type')
  return file.size > MAX_IMAGE_BYTES ? phrase('images.errors.size') : undefined
}
