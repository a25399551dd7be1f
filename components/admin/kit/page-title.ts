import type { Metadata } from 'next'
import { getTranslations } from 'next-intl/server'
import type { MessageKey } from '@/lib/platform/i18n/message-types'

/** A page's `generateMetadata`. */
export function pageTitle(key: MessageKey): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations())(key) })
}
