import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import { Pagination } from '@/components/admin/kit/pagination'
import { SearchBox } from '@/components/admin/kit/search-box'
import { searchFilter, searchText, textMatcher } from '@/lib/platform/text/search'

/** Filters a long list by the words typed. `textOf` must be the same function on every render. */
export function useSearch<Item>(
  items: Item[],
  textOf: (item: Item) => string,
): { query: string; setQuery(query: string): void; found: Item[] } {
  const [query, setQuery] = useState('')
  const texts = useMemo(() => items.map((item) => searchText(textOf(item))), [items, textOf])
  const matches = textMatcher(searchFilter(query))
  const found = items.filter((_, at) => matches(texts[at] ?? ''))
  return { query, setQuery, found }
}

interface PagedListProps<Item> {
  items: Item[]
  pageSize: number
  className?: string
  /** Renders an item as an `li`. */
  children(item: Item): ReactNode
}

/** Shows a page of a list at a time, so that thousands of entries cost a phone no more than a few. */
export function PagedList<Item>({ items, pageSize, className, children }: PagedListProps<Item>): ReactNode {
  const t = useTranslations('import.choice')
  const top = useRef<HTMLDivElement>(null)
  const [page, setPage] = useState(1)
  if (items.length === 0) return <p className="py-6 text-center text-sm text-muted">{t('nothingFound')}</p>
  return (
    <div ref={top} className="scroll-mt-20">
      <ul className={className}>{items.slice((page - 1) * pageSize, page * pageSize).map(children)}</ul>
      {items.length > pageSize && (
        <Pagination page={page} pageSize={pageSize} total={items.length} start={top} onChange={setPage} />
      )}
    </div>
  )
}

interface PickerPanelProps {
  /** The messages that hold its title, hint and search label. */
  topic: 'contacts' | 'titles'
  query: string
  onSearch(query: string): void
  /** A control that holds for the whole list, whatever is searched for. */
  lead?: ReactNode
  children: ReactNode
}

export function PickerPanel({ topic, query, onSearch, lead, children }: PickerPanelProps): ReactNode {
  const t = useTranslations(`import.${topic}`)
  const title = useRef<HTMLHeadingElement>(null)
  // Focus the title, because the button that led here is gone.
  useEffect(() => title.current?.focus(), [])
  return (
    <section className="flex min-w-0 flex-col gap-3 rounded-panel border bg-paper p-4 md:p-6">
      <div>
        <h2 ref={title} tabIndex={-1} className="scroll-mt-24 heading text-2xl outline-none">
          {t('title')}
        </h2>
        <p className="mt-1 max-w-prose text-sm text-muted">{t('hint')}</p>
      </div>
      {lead}
      <SearchBox label={t('search')} value={query} onChange={onSearch} className="md:max-w-md" />
      {children}
    </section>
  )
}
