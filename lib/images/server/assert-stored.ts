import { fieldError } from '@/lib/api/errors'
import type { Reader } from '@/lib/db/types'
import { phrase } from '@/lib/i18n/phrase'
import { uploadId } from '../paths'

/** Refuses, on its field, an upload that was removed while the form stood open. Other addresses pass. */
export async function assertStored(
  db: Reader,
  urls: Record<string, string | null | undefined>,
): Promise<void> {
  for (const [field, url] of Object.entries(urls)) {
    const id = uploadId(url)
    if (id && (await db.image.count({ where: { id } })) === 0)
      throw fieldError(field, phrase('images.errors.gone'))
  }
}
