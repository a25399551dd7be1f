import type { Locale, Localized } from '@/lib/platform/i18n/locales'
import { perLanguage } from './fields'

/** A name or heading without its stand-ins: a missing language is an empty text. */
export function ownTexts(text: Localized | null | undefined, missing: Locale[] = []): Localized {
  return perLanguage((language) => (text && !missing.includes(language) ? text[language] : ''))
}
