import manropeExtended from '@fontsource-variable/manrope/files/manrope-latin-ext-wght-normal.woff2'
import manrope from '@fontsource-variable/manrope/files/manrope-latin-wght-normal.woff2'
import readex from '@fontsource-variable/readex-pro/files/readex-pro-arabic-wght-normal.woff2'
import cormorantItalic from '@fontsource/cormorant-garamond/files/cormorant-garamond-latin-500-italic.woff2'
import cormorant from '@fontsource/cormorant-garamond/files/cormorant-garamond-latin-500-normal.woff2'
import markazi from '@fontsource/markazi-text/files/markazi-text-arabic-400-normal.woff2'
import { preload } from 'react-dom'
import type { Locale } from '@/lib/platform/i18n/locales'

const LATIN = [cormorant, cormorantItalic, manrope]

/** The files of app/fonts.css that the top of a page needs. */
const FIRST_FONTS: Record<Locale, string[]> = {
  de: LATIN,
  en: LATIN,
  tr: [...LATIN, manropeExtended],
  // Arabic needs the Latin files too, for spaces, digits and the salon's name. A late font forces a new layout.
  ar: [markazi, readex, manrope, cormorant],
}

export function preloadFonts(locale: Locale): void {
  for (const url of FIRST_FONTS[locale]) preload(url, { as: 'font', type: 'font/woff2', crossOrigin: '' })
}
