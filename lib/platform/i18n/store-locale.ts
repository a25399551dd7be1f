import { isLocale, LOCALE_STORAGE_KEY } from './locales'

const YEAR_SECONDS = 365 * 24 * 60 * 60

/** Remembers a choice of language in this browser. Anything but our four languages is ignored. */
export function storeLocale(locale: string): void {
  if (!isLocale(locale)) return
  const secure = location.protocol === 'https:' ? '; secure' : ''
  document.cookie = `${LOCALE_STORAGE_KEY}=${locale}; path=/; max-age=${YEAR_SECONDS}; samesite=lax${secure}`
  try {
    localStorage.setItem(LOCALE_STORAGE_KEY, locale)
  } catch {
    // Storage can be switched off; the cookie is enough.
  }
}
