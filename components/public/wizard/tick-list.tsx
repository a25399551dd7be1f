import { ArrowRight, Search } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useRef, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { EmptyState } from '@/components/ui/states'
import { isolate } from '@/lib/platform/i18n/format'
import type { Localized } from '@/lib/platform/i18n/locales'
import { matchesSearch } from '@/lib/platform/text/search'
import { categoryName } from '@/lib/salon/catalog/category-text'
import { savingOf } from '@/lib/salon/catalog/combination-saving'
import { isAddOn } from '@/lib/salon/catalog/price-list'
import type { Service } from '@/lib/salon/catalog/schemas'
import type { PublicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { combinationsAmong } from '@/lib/site/menu/offers'
import { menuRows } from '@/lib/site/menu/rows'
import { AddOnOffers } from './add-on-offers'
import { CombinationOffers } from './combination-offers'
import { RunningTotal } from './running-total'
import { TickRow } from './tick-row'
import { totalOf } from './visit-choices'

interface TickListProps {
  catalog: PublicCatalog
  currency: string
  /** The list opens at this category, or at its top. */
  category: string | null
  tickedIds: number[]
  onToggle(...services: Service[]): void
  onDone(): void
  onClose(): void
}

/** The whole price list, in which a guest ticks what she wants. Each tick changes her visit at once. */
export function TickList({ catalog, category, onDone, onClose, ...ticks }: TickListProps): ReactNode {
  const { tickedIds, currency } = ticks
  const t = useTranslations('wizard')
  const locale = useLocale()
  const [query, setQuery] = useState('')
  const top = useRef<HTMLDivElement>(null)
  // The function never changes, so the list scrolls when it opens and not with each tick.
  const [openAt] = useState(() => {
    let isDone = false
    return (section: HTMLElement | null): void => {
      if (!section || isDone) return
      isDone = true
      const ticked = section.querySelector(':checked')
      section.scrollIntoView()
      ticked?.scrollIntoView({ block: 'nearest' })
    }
  })

  const sections = catalog.categories
    .map((group) => {
      const name = categoryName(group, locale)
      const services = catalog.services.filter((each) => each.groupId === group.id && !isAddOn(each))
      const isFound = (each: { name: Localized }): boolean =>
        !query || matchesSearch(query, name, ...Object.values(each.name))
      const rows = menuRows(services).filter((row) => row.some(isFound))
      const combinations = combinationsAmong(services, catalog.combinations).filter(
        (each) => isFound(each) && savingOf(each, catalog.services).most > 0,
      )
      return { slug: group.slug, name, rows, combinations }
    })
    .filter(({ rows, combinations }) => rows.length + combinations.length > 0)

  const footer = (
    <div className="-my-1 w-full">
      <AddOnOffers services={catalog.services} {...ticks} />
      <div className="flex min-h-13 items-center gap-3">
        <p role="status" className="min-w-0 flex-1">
          {tickedIds.length > 0 ? (
            <RunningTotal
              count={tickedIds.length}
              total={totalOf(tickedIds, catalog, currency)}
              currency={currency}
            />
          ) : (
            <span className="text-sm text-muted">{t('list.hint')}</span>
          )}
        </p>
        <Button disabled={tickedIds.length === 0} onClick={onDone} className="shrink-0 sm:px-10">
          {t('continue')}
          <ArrowRight aria-hidden className="max-sm:hidden rtl:-scale-x-100" />
        </Button>
      </div>
    </div>
  )
  return (
    <Dialog size="lg" focusPanel title={t('allTreatments')} footer={footer} onClose={onClose}>
      {/* The least height keeps the dialog from jumping while a search shortens the list. */}
      <div ref={top} className="min-h-dvh scroll-mt-2">
        <div role="search" className="sticky -top-2 z-10 -mx-1 -mt-2 bg-ivory px-1 py-2">
          <Search aria-hidden className="pointer-events-none absolute start-5 top-5.5 size-4 text-wine" />
          <input
            type="search"
            value={query}
            onChange={({ target }) => {
              setQuery(target.value)
              top.current?.scrollIntoView()
            }}
            maxLength={80}
            aria-label={t('list.search')}
            placeholder={t('list.search')}
            className="h-11 w-full rounded-full border border-edge bg-paper ps-10 pe-4 placeholder:text-muted focus-visible:outline-offset-0"
          />
        </div>
        {sections.map(({ slug, name, rows, combinations }) => (
          <section key={slug} ref={slug === category ? openAt : undefined} className="scroll-mt-14">
            <h3 className="pt-5 pb-2 eyebrow text-wine">{name}</h3>
            <CombinationOffers combinations={combinations} services={catalog.services} {...ticks} />
            <ul>
              {rows.map((row) => (
                <li key={row[0].id} className="border-b">
                  <TickRow row={row} {...ticks} />
                </li>
              ))}
            </ul>
          </section>
        ))}
        {sections.length === 0 ? (
          <EmptyState
            title={t('list.nothing', { query: isolate(query.trim()) })}
            hint={t('list.nothingHint')}
          />
        ) : (
          <p className="pt-4 text-xs text-muted">{t('vat')}</p>
        )}
      </div>
    </Dialog>
  )
}
