import type { Rows } from '@/lib/platform/db/types'
import { type Locale, LOCALES, type Localized } from '@/lib/platform/i18n/locales'
import { fromMills } from '@/lib/platform/money/mills'
import { matchesSearch } from '@/lib/platform/text/search'
import { pointsAsTexts } from '@/lib/salon/catalog/points'
import type { ExportSource } from './export-file'
import { type Cells, listSheet } from './list-sheet'

interface Entry {
  service: Rows.Service
  category?: Rows.Category
}

/** A text, or a list of texts with one on each line, as a column per language. */
function inFour<Field extends string>(field: Field, stored: unknown): Record<`${Field}.${Locale}`, string> {
  const texts = pointsAsTexts([stored ?? []].flat() as Partial<Localized>[])
  const cells = LOCALES.map((language) => [`${field}.${language}`, texts[language]])
  return Object.fromEntries(cells) as Record<`${Field}.${Locale}`, string>
}

function toCells({ service, category }: Entry): Cells<'services'> {
  const { coursePriceMills } = service
  return {
    ...service,
    ...inFour('name', service.name),
    categorySlug: category?.slug ?? null,
    ...inFour('category', category?.name),
    price: { amount: fromMills(service.priceMills) },
    ...inFour('description', service.description),
    ...inFour('longDescription', service.longDescription),
    ...inFour('benefits', service.benefits),
    ...inFour('includes', service.includes),
    ...inFour('preparation', service.preparation),
    coursePrice: coursePriceMills === null ? null : { amount: fromMills(coursePriceMills) },
  }
}

function isFound({ service, category }: Entry, q: string): boolean {
  const names = [service.name, category?.name].flatMap((name) => Object.values((name ?? {}) as Localized))
  return matchesSearch(q, service.slug, category?.slug, ...names)
}

/** Exports the services, including inactive ones but not archived ones. */
export const servicesExport: ExportSource<{ q?: string }> = {
  kind: 'services',
  sheets({ q = '' }, { salon, t }) {
    const entries = salon.services
      .filter(({ archivedAt }) => !archivedAt)
      .map((service) => ({ service, category: salon.categories.find(({ id }) => id === service.categoryId) }))
    return [listSheet('services', t, [entries.filter((entry) => isFound(entry, q))], toCells)]
  },
}
