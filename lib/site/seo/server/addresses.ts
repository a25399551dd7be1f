import { type Locale, LOCALES } from '@/lib/platform/i18n/locales'
import { publicUrl } from '@/lib/platform/runtime/environment'

export const SHARE_IMAGE = { url: '/art/share.png', width: 1200, height: 630 }

export function absoluteUrl(address: string): string {
  return new URL(address, publicUrl()).href
}

export function pageUrl(locale: Locale, path = ''): string {
  return absoluteUrl(`/${locale}${path}`)
}

/** A page's address in each language. `x-default` names none, and redirects to the visitor's own. */
export function languageUrls(path: string): Record<string, string> {
  return {
    ...Object.fromEntries(LOCALES.map((locale) => [locale, pageUrl(locale, path)])),
    'x-default': absoluteUrl(path),
  }
}
