import type { Translator } from '@/lib/platform/i18n/load-messages'
import type { MessageKey } from '@/lib/platform/i18n/message-types'

/** A stored code as the screens word it, or the code itself where they have no word for it. */
export function wordFor(
  t: Translator,
  list: 'bookings.statuses' | 'desk.sources' | 'exports.priceKinds',
  code: string,
): string {
  const key = `${list}.${code}` as MessageKey
  return t.has(key) ? t(key) : code
}
