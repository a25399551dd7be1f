'use client'

import { Plus } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { z } from 'zod'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { FilterTabs } from '@/components/admin/kit/filter-tabs'
import { PageHeader } from '@/components/admin/kit/page-header'
import { SearchBox } from '@/components/admin/kit/search-box'
import { ExportButton } from '@/components/admin/transfer/export/export-button'
import { Button } from '@/components/ui/button'
import { ClientDialog } from './client-dialog'
import { ClientsList } from './clients-list'
import { DuplicatesList } from './duplicates-list'

const VIEWS = ['all', 'duplicates'] as const
const clientFilters = z.object({ q: z.string().max(200).catch(''), view: z.enum(VIEWS).catch('all') })

export function ClientsScreen(): ReactNode {
  const t = useTranslations('clients')
  const router = useRouter()
  const { filters, page, setFilters, setPage } = useUrlFilters(clientFilters)
  const [isAdding, setAdding] = useState(false)

  const add = (
    <Button onClick={() => setAdding(true)}>
      <Plus aria-hidden />
      {t('add')}
    </Button>
  )

  return (
    <>
      <PageHeader title={t('title')} subtitle={t('subtitle')} action={add}>
        {filters.view === 'all' && <ExportButton kind="clients" query={{ q: filters.q }} />}
      </PageHeader>
      <div className="mb-4 flex flex-col gap-2">
        <SearchBox
          label={t('search')}
          value={filters.q}
          onChange={(q) => setFilters(q ? { q, view: 'all' } : { q })}
          className="md:max-w-md"
        />
        <FilterTabs
          label={t('view')}
          options={VIEWS.map((value) => ({ value, label: t(`views.${value}`) }))}
          value={filters.view}
          onChange={(view) => setFilters({ view, q: '' })}
        />
      </div>
      {filters.view === 'all' ? (
        <ClientsList q={filters.q} page={page} onPage={setPage} />
      ) : (
        <DuplicatesList page={page} onPage={setPage} />
      )}
      {isAdding && (
        <ClientDialog
          onClose={() => setAdding(false)}
          onSaved={({ id }) => router.push(`/admin/clients/${id}`)}
        />
      )}
    </>
  )
}
