import type { Reader } from '@/lib/platform/db/types'
import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { uploadId } from '../paths'

/** Refuses a field that names an upload which was removed while the form stood open. Other addresses pass. */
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
