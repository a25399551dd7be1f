'use client'

import type { UseQueryResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { z } from 'zod'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { AddButton } from '@/components/admin/kit/add-button'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { SearchBox } from '@/components/admin/kit/search-box'
import { ExportButton } from '@/components/admin/transfer/export/export-button'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { EmptyState } from '@/components/ui/states'
import { matchesSearch } from '@/lib/platform/text/search'
import type { CatalogKind } from './use-catalog-mutations'

export const searchFilter = z.object({ q: z.string().max(200).catch('') })

interface CatalogListProps<Row> {
  kind: CatalogKind
  query: UseQueryResult<Row[]>
  /** Leaves out the rows that another screen lists. */
  isListed?(row: Row): boolean
  searchIn(row: Row): string[]
  onAdd(): void
  headerLink?: ReactNode
  notice?: ReactNode
  children(rows: Row[]): ReactNode
}

/** The frame that the services and categories screens share: heading, add button, search and states. */
export function CatalogList<Row>(props: CatalogListProps<Row>): ReactNode {
  const { kind, query, isListed = () => true, searchIn, onAdd, headerLink, notice, children } = props
  const t = useTranslations()
  const canEdit = useCan('catalog:write')
  const { filters, setFilters, clearFilters } = useUrlFilters(searchFilter)

  const add = canEdit && <AddButton onClick={onAdd} label={t(`${kind}.add`)} />
  const showAll = (
    <Button variant="secondary" onClick={clearFilters}>
      {t('admin.clearFilters')}
    </Button>
  )
  const empty = <EmptyState title={t(`${kind}.empty`)} hint={canEdit ? t(`${kind}.emptyHint`) : undefined} />

  return (
    <>
      <PageHeader title={t(`${kind}.title`)} subtitle={t(`${kind}.subtitle`)} action={add}>
        {headerLink}
        {kind === 'services' && <ExportButton kind={kind} query={filters} />}
      </PageHeader>
      {!canEdit && <Notice className="mb-4">{t('catalog.readOnly')}</Notice>}
      {notice}
      <SearchBox
        label={t(`${kind}.search`)}
        value={filters.q}
        onChange={(q) => setFilters({ q })}
        className="mb-4 md:max-w-md"
      />
      <QueryState query={query} failure={t(`${kind}.loadFailed`)}>
        {(all) => {
          const rows = all.filter(isListed)
          if (rows.length === 0) return empty
          const matches = rows.filter((row) => matchesSearch(filters.q, ...searchIn(row)))
          return matches.length > 0 ? (
            children(matches)
          ) : (
            <EmptyState title={t(`${kind}.noMatch`)} action={showAll} />
          )
        }}
      </QueryState>
    </>
  )
}
