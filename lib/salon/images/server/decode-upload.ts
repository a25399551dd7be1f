import sharp, { type Metadata, type Sharp } from 'sharp'
import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { freeMemory } from '@/lib/platform/runtime/free-memory'
import { oneAtATime } from '@/lib/platform/runtime/one-at-a-time'
import { MAX_IMAGE_BYTES } from '../schemas'

const MAX_MEGAPIXELS = 50
/** What the back-office has scaled down is taken however little memory is left. */
const ALWAYS_MEGAPIXELS = 6

/** The first bytes of JPEG, PNG, GIF, WebP and AVIF. No other format, above all no SVG, reaches a decoder. */
const SIGNATURE = /^(?:\xFF\xD8\xFF|\x89PNG|GIF8|RIFF.{4}WEBP|.{4}ftypavi[fs])/s

/** The most megapixels of such a picture that this host can decode. A progressive one must be in memory whole. */
function megapixelLimit({ isProgressive, channels, chromaSubsampling }: Metadata): number {
  if (!isProgressive) return MAX_MEGAPIXELS
  // A sample takes two bytes, and the usual subsampling leaves out half of them.
  const bytesPerPixel = chromaSubsampling === '4:2:0' ? channels : 2 * channels
  return Math.min(MAX_MEGAPIXELS, Math.max(ALWAYS_MEGAPIXELS, Math.floor(freeMemory() / bytesPerPixel / 1e6)))
}

/**
 * Checks an upload and gives it to `encode`, turned upright; a refusal names `field`. What sharp writes has no
 * metadata, so the place where a photo was taken is gone. It is slow, so call it before `write`.
 */
export async function decodeUpload<T>(
  file: File,
  field: string,
  encode: (upright: Sharp) => Promise<T>,
): Promise<T> {
  const refuseType = (): never => {
    throw fieldError(field, phrase('images.errors.type'))
  }
  if (file.size > MAX_IMAGE_BYTES) throw fieldError(field, phrase('images.errors.size'))
  const original = Buffer.from(await file.arrayBuffer())
  if (!SIGNATURE.test(original.toString('latin1', 0, 12))) refuseType()

  const metadata = await sharp(original, { limitInputPixels: false }).metadata().catch(refuseType)
  return oneAtATime(async () => {
    const limit = megapixelLimit(metadata)
    if (metadata.width * metadata.height > limit * 1e6)
      throw fieldError(field, phrase('images.errors.pixels', { limit }))
    // The cache would keep the decoded original after the upload.
    sharp.cache(false)
    return encode(sharp(original, { autoOrient: true, failOn: 'error' })).catch(refuseType)
  })
}
