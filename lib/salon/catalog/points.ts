import {
  FALLBACK_LOCALE,
  type Locale,
  LOCALES,
  type Localized,
  type PartlyLocalized,
} from '@/lib/platform/i18n/locales'
import { cleanLine } from '@/lib/platform/text/clean'
import { perLanguage } from './fields'

// A service's benefits, and what it includes, are lists of points. They are stored as rows of four languages, but
// each language's list stands by itself: its second point need not translate the second English one.

function ownPoints(points: PartlyLocalized[], language: Locale): string[] {
  return points.flatMap((point) => point[language] || [])
}

/** The list that a page shows. English stands in only for a language that has no point at all. */
export function pointsIn(points: PartlyLocalized[], locale: Locale): string[] {
  const own = ownPoints(points, locale)
  return own.length > 0 ? own : ownPoints(points, FALLBACK_LOCALE)
}

/** The points in a text that has one on each line. Blank lines mean nothing. */
export function pointLines(text: string): string[] {
  return text.split('\n').map(cleanLine).filter(Boolean)
}

export function pointsFromTexts(texts: Localized): Localized[] {
  const lines = perLanguage((language) => pointLines(texts[language]))
  const length = Math.max(...LOCALES.map((language) => lines[language].length))
  return Array.from({ length }, (_, index) => perLanguage((language) => lines[language][index] ?? ''))
}

export function pointsAsTexts(points: PartlyLocalized[] = []): Localized {
  return perLanguage((language) => ownPoints(points, language).join('\n'))
}
