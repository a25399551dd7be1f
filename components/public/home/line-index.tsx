import { ArrowRight } from 'lucide-react'
import { useLocale } from 'next-intl'
import type { ReactNode } from 'react'
import { CategoryOffer } from '@/components/public/catalog/category-offer'
import { categoryName } from '@/lib/salon/catalog/category-text'
import { isAddOn } from '@/lib/salon/catalog/price-list'
import type { CatalogSection } from '@/lib/salon/catalog/server/catalog-sections'
import { menuRows, rowTitle } from '@/lib/site/menu/rows'

const NAMES_SHOWN = 4

/** Leads to the categories that have lines. It names only a few of each, so that a long list leaves the page small. */
export function LineIndex({
  sections,
  currency,
}: {
  sections: CatalogSection[]
  currency: string
}): ReactNode {
  const locale = useLocale()
  return (
    <ul className="grid gap-x-12 sm:grid-cols-2 lg:grid-cols-3">
      {sections.map(({ category, services }) => {
        const rows = menuRows(services.filter((each) => !isAddOn(each)))
        return (
          <li key={category.id} className="min-w-0 border-t border-wine/25">
            <a
              href={`/${locale}/services#category-${category.slug}`}
              className="group flex h-full flex-col gap-2 py-5 lg:gap-3 lg:pt-7 lg:pb-10"
            >
              <h3 className="heading text-3xl transition-colors group-hover:text-wine lg:text-4xl">
                {categoryName(category, locale)}
              </h3>
              <p className="flex-1 text-sm text-pretty text-muted">
                {rows
                  .slice(0, NAMES_SHOWN)
                  .map((row) => rowTitle(row, locale))
                  .join(' · ')}
                {rows.length > NAMES_SHOWN && '\u00a0…'}
              </p>
              <p className="flex items-center gap-2 text-sm font-semibold text-wine">
                <CategoryOffer services={services} currency={currency} />
                <ArrowRight aria-hidden className="size-3.5 rtl:-scale-x-100" />
              </p>
            </a>
          </li>
        )
      })}
    </ul>
  )
}
