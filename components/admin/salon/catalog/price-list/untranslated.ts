import { type Locale, LOCALES } from '@/lib/platform/i18n/locales'
import { categoryName } from '@/lib/salon/catalog/category-text'
import type { ListData } from './list-data'

export interface Untranslated {
  kind: 'services' | 'headings' | 'combinations' | 'categories'
  id: number
  /** The name in the user's language, or what stands in for it. */
  text: string
  missing: Locale[]
}

/** The names and headings that lack a language, in the order of the list. A heading comes once for all its variants. */
export function untranslatedIn({ services, combinations }: ListData, locale: Locale): Untranslated[] {
  const headings = new Set<string>()
  const all: Untranslated[] = []
  for (const { id, groupId, name, heading, missingLanguages, missingHeadingLanguages } of services) {
    const key = JSON.stringify([groupId, heading])
    if (heading && !headings.has(key))
      all.push({ kind: 'headings', id, text: heading[locale], missing: missingHeadingLanguages })
    headings.add(key)
    all.push({ kind: 'services', id, text: name[locale], missing: missingLanguages })
  }
  for (const { id, name, missingLanguages } of combinations)
    all.push({ kind: 'combinations', id, text: name[locale], missing: missingLanguages })
  return all.filter(({ missing }) => missing.length > 0)
}

/** A category always has four names, so one that repeats another language's is the only sign of a missing one. */
export function repeatedCategories({ categories }: ListData, locale: Locale): Untranslated[] {
  return categories.map((category) => {
    const names = LOCALES.map((language) => categoryName(category, language))
    const missing = LOCALES.filter((_, index) => names.filter((name) => name === names[index]).length > 1)
    return { kind: 'categories', id: category.id, text: categoryName(category, locale), missing }
  })
}
