import { GUESSED_LOCALE_COOKIE, isLocale, type Locale, LOCALE_STORAGE_KEY } from '@/lib/platform/i18n/locales'

/**
 * The server cannot see local storage. If it had to guess this page's language and a
 * different choice is stored there, this returns that choice, once.
 */
export function overruledGuess(shown: Locale): Locale | undefined {
  if (!document.cookie.split('; ').includes(`${GUESSED_LOCALE_COOKIE}=${shown}`)) return undefined
  document.cookie = `${GUESSED_LOCALE_COOKIE}=; path=/; max-age=0`
  try {
    const stored = localStorage.getItem(LOCALE_STORAGE_KEY)
    return isLocale(stored) && stored !== shown ? stored : undefined
  } catch {
    // Storage can be switched off, and then holds no choice.
    return undefined
  }
}
