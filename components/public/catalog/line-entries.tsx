import type { ReactNode } from 'react'
import { isAddOn } from '@/lib/salon/catalog/price-list'
import type { Service } from '@/lib/salon/catalog/schemas'
import type { CatalogSection } from '@/lib/salon/catalog/server/catalog-sections'
import { publicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { combinationsAmong, partsOf } from '@/lib/site/menu/offers'
import { menuRows } from '@/lib/site/menu/rows'
import type { MenuEntry } from './line-list'
import { CombinationRow, LineRow } from './line-rows'

function namesOf(named: Pick<Service, 'name'>[]): string[] {
  return [...new Set(named.flatMap(({ name }) => Object.values(name)))]
}

/** What a category lists besides its page services: its lines, then their add-ons, then its combinations. */
export function lineEntries(
  salon: Salon,
  { services }: CatalogSection,
  consultationMark?: ReactNode,
): MenuEntry[] {
  const { currency } = salon.settings
  const catalog = publicCatalog(salon)
  const lines = services.filter(({ isLine }) => isLine)
  const rows = [...menuRows(lines.filter((each) => !isAddOn(each))), ...menuRows(lines.filter(isAddOn))]
  return [
    ...rows.map((row): MenuEntry => ({
      id: row[0].id,
      kind: isAddOn(row[0]) ? 'addOns' : 'lines',
      words: namesOf(row),
      row: <LineRow row={row} currency={currency} consultationMark={consultationMark} />,
    })),
    ...combinationsAmong(services, catalog.combinations).flatMap((combination): MenuEntry[] => {
      const [first, ...others] = partsOf(combination, catalog.services)
      if (!first) return []
      const row = <CombinationRow combination={combination} parts={[first, ...others]} currency={currency} />
      return [
        { id: combination.id, kind: 'combinations', words: namesOf([combination, first, ...others]), row },
      ]
    }),
  ]
}
