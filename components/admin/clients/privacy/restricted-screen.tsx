'use client'

import { LockKeyholeOpen } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { z } from 'zod'
import { RecordSheet } from '@/components/admin/clients/consent/record-sheet'
import { BackLink } from '@/components/admin/kit/back-link'
import { type Column, DataTable } from '@/components/admin/kit/data-table'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Pagination } from '@/components/admin/kit/pagination'
import { QueryState } from '@/components/admin/kit/query-state'
import { SearchBox } from '@/components/admin/kit/search-box'
import { Button } from '@/components/ui/button'
import { PrintButton } from '@/components/ui/print-button'
import { EmptyState } from '@/components/ui/states'
import { adminRequest } from '@/lib/api/admin-client'
import type { Consultation } from '@/lib/clients/consent/schemas'
import type { RestrictedRecord } from '@/lib/clients/privacy/schemas'
import { formatDate } from '@/lib/platform/i18n/format'

/** Shows a restricted record. It has no URL of its own, so that only a deliberate press opens it. */
function OpenedRecord({ record, onClose }: { record: Consultation; onClose(): void }): ReactNode {
  const t = useTranslations()
  return (
    <div className="max-w-3xl print:max-w-none">
      <div className="print:hidden">
        <PageHeader
          title={<bdi>{record.clientName}</bdi>}
          subtitle={t('rights.restricted.logged')}
          action={<PrintButton>{t('consent.print')}</PrintButton>}
        >
          <Button autoFocus variant="secondary" onClick={onClose}>
            {t('common.close')}
          </Button>
        </PageHeader>
      </div>
      <RecordSheet record={record} />
    </div>
  )
}

const restrictedFilters = z.object({ q: z.string().catch('') })

export function RestrictedScreen(): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { filters, isFiltered, page, setFilters, setPage } = useUrlFilters(restrictedFilters)
  const records = useAdminPage('GET /admin/restricted-records', { query: filters, page, fresh: true })
  const open = useAdminMutation({
    send: (id: number) => adminRequest('POST /admin/restricted-records/{id}/open', { params: { id } }),
    failure: t('consent.loadFailed'),
  })
  if (open.data) return <OpenedRecord record={open.data} onClose={open.reset} />

  const columns: Column<RestrictedRecord>[] = [
    {
      header: t('common.name'),
      card: 'title',
      cell: (row) => <bdi className="font-semibold">{row.clientName}</bdi>,
    },
    { header: t('signing.advisedOn'), cell: (row) => formatDate(row.advisedOn, locale, 'medium') },
    { header: t('rights.restricted.until'), cell: (row) => formatDate(row.keepUntil, locale, 'medium') },
    {
      header: t('admin.actions'),
      card: 'corner',
      actions: true,
      cell: ({ id }) => (
        <Button
          variant="ghost"
          size="sm"
          busy={open.isPending && open.variables === id}
          onClick={() => open.mutate(id)}
        >
          <LockKeyholeOpen aria-hidden />
          {t('rights.restricted.open')}
        </Button>
      ),
    },
  ]
  const empty = isFiltered ? (
    <EmptyState title={t('rights.restricted.noMatch')} />
  ) : (
    <EmptyState title={t('rights.restricted.empty')} hint={t('rights.restricted.emptyHint')} />
  )
  return (
    <div className="max-w-4xl">
      <BackLink to="/admin/consent">{t('consent.form.title')}</BackLink>
      <PageHeader title={t('rights.restricted.title')} subtitle={t('rights.restricted.subtitle')} />
      <SearchBox
        label={t('rights.restricted.search')}
        value={filters.q}
        onChange={(q) => setFilters({ q })}
        className="mb-4 sm:max-w-sm"
      />
      <QueryState query={records} failure={t('consent.loadFailed')} empty={empty}>
        {({ items, total }) => (
          <>
            <DataTable label={t('rights.restricted.title')} columns={columns} rows={items} />
            <Pagination page={page} total={total} onChange={setPage} />
          </>
        )}
      </QueryState>
    </div>
  )
}
