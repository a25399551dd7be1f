'use client'

import { clsx } from 'clsx'
import { Search } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Button } from '@/components/ui/button'
import { isolate } from '@/lib/platform/i18n/format'
import { matchesSearch } from '@/lib/platform/text/search'
import { LineList, type MenuEntry } from './line-list'

export interface MenuGroup {
  slug: string
  name: string
  description: string
  entries: MenuEntry[]
}

function MenuSection({ group }: { group: MenuGroup }): ReactNode {
  const pages = group.entries.filter(({ kind }) => kind === 'pages')
  const isDense = pages.length === 0
  return (
    <section
      id={`category-${group.slug}`}
      className={clsx(
        'grid gap-x-16 lg:grid-cols-[minmax(0,1fr)_minmax(0,2.2fr)] lg:py-12 lg:not-last:border-b lg:not-last:border-ink/25',
        isDense ? 'pt-6' : 'pt-9',
      )}
    >
      <div
        className={clsx(
          'min-w-0 self-start max-lg:border-b max-lg:border-ink/25 lg:sticky lg:top-20',
          isDense ? 'max-lg:mb-1 max-lg:pb-2' : 'max-lg:pb-6 lg:py-6',
        )}
      >
        <h2 className={clsx('heading text-4xl text-wine italic xl:text-5xl', isDense && 'max-sm:text-3xl')}>
          {group.name}
        </h2>
        {group.description && (
          <p className="mt-3 max-w-sm text-pretty text-muted lg:mt-5">{group.description}</p>
        )}
      </div>
      <div className="min-w-0">
        {!isDense && (
          <ul className="divide-y not-last:mb-3 not-last:border-b">
            {pages.map(({ id, row }) => (
              <li key={id}>{row}</li>
            ))}
          </ul>
        )}
        <LineList entries={group.entries} className="gap-x-12 md:columns-2" />
      </div>
    </section>
  )
}

export function ServiceMenu({ groups }: { groups: MenuGroup[] }): ReactNode {
  const t = useTranslations('menu')
  const field = useRef<HTMLInputElement>(null)
  const [query, setQuery] = useState('')
  // Take over what the guest typed into the search box before this script arrived.
  useEffect(() => setQuery(field.current?.value ?? ''), [])

  const shown = groups
    .map((group) => ({
      ...group,
      entries: group.entries.filter(({ words }) => !query || matchesSearch(query, group.name, ...words)),
    }))
    .filter(({ entries }) => entries.length > 0)
  const count = shown.flatMap(({ entries }) => entries).length

  function showAll(): void {
    setQuery('')
    field.current?.focus()
  }

  return (
    <>
      <div className="flex flex-col gap-x-12 gap-y-3 lg:flex-row-reverse lg:items-center lg:justify-between lg:border-b lg:border-ink/25 lg:py-5">
        <div role="search" className="relative shrink-0 lg:w-80">
          <Search className="pointer-events-none absolute start-4.5 top-4 size-4 text-wine" />
          <input
            ref={field}
            type="search"
            value={query}
            onChange={(event) => setQuery(event.target.value)}
            maxLength={80}
            aria-label={t('search')}
            placeholder={t('search')}
            className="h-12 w-full rounded-full border border-edge bg-paper ps-11 pe-4 placeholder:text-muted focus-visible:outline-offset-0"
          />
          <p role="status" className="sr-only">
            {query && t('found', { count })}
          </p>
        </div>
        <nav
          aria-label={t('categories')}
          className="flex min-h-11 gap-x-6 text-sm max-sm:-mx-5 max-sm:overflow-x-auto max-sm:px-5 max-sm:py-1 sm:flex-wrap lg:gap-x-10"
        >
          {shown.map(({ slug, name, entries }) => (
            <a
              key={slug}
              href={`#category-${slug}`}
              className="flex min-h-11 shrink-0 items-center gap-1.5 font-semibold hover:text-wine"
            >
              {name}
              <span aria-hidden className="-mt-2 text-xs font-normal text-wine">
                {entries.length}
              </span>
            </a>
          ))}
        </nav>
      </div>
      <div>
        {shown.map((group) => (
          <MenuSection key={group.slug} group={group} />
        ))}
      </div>
      {count === 0 && (
        <div className="py-10 text-center lg:py-24">
          <p className="heading text-3xl lg:text-4xl">{t('nothing', { query: isolate(query.trim()) })}</p>
          <p className="mt-4 mb-8 text-muted">{t('nothingHint')}</p>
          <Button variant="secondary" onClick={showAll}>
            {t('showAll')}
          </Button>
        </div>
      )}
    </>
  )
}
