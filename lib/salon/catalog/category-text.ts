import { FALLBACK_LOCALE, type Locale } from '@/lib/platform/i18n/locales'

export const FIELD_SUFFIX = { en: 'En', ar: 'Ar', de: 'De', tr: 'Tr' } as const

function categoryText(category: object, field: 'name' | 'description', locale: Locale): string {
  const record = category as Record<string, unknown>
  const nested = record[field] as Record<string, unknown> | string | null | undefined
  const candidates = [locale, FALLBACK_LOCALE].flatMap((language) => [
    record[`${field}${FIELD_SUFFIX[language]}`],
    record[`${field}_${language}`],
    typeof nested === 'object' && nested?.[language],
  ])
  return [...candidates, nested].find((text): text is string => typeof text === 'string' && text !== '') ?? ''
}

/** Reads `nameEn`, `name_en`, `name.en` or a plain `name`, and falls back to English. */
export function categoryName(category: object, locale: Locale): string {
  return categoryText(category, 'name', locale)
}

export function categoryDescription(category: object, locale: Locale): string {
  return categoryText(category, 'description', locale)
}
