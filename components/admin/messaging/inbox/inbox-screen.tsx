'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useRef } from 'react'
import { z } from 'zod'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { FilterTabs } from '@/components/admin/kit/filter-tabs'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Pagination } from '@/components/admin/kit/pagination'
import { QueryState } from '@/components/admin/kit/query-state'
import { EmptyState } from '@/components/ui/states'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { MessageItem } from './message-item'

const TABS = ['open', 'handled', 'all'] as const
const inboxFilters = z.object({ status: z.enum(TABS).catch('open') })

export function InboxScreen(): ReactNode {
  const t = useTranslations('inbox')
  const { filters, page, setFilters, setPage } = useUrlFilters(inboxFilters)
  const messages = useAdminPage('GET /admin/messages', {
    query: filters,
    page,
    fresh: true,
    refreshMs: MINUTE_MS,
  })
  // The list takes the focus when a message leaves it.
  const list = useRef<HTMLDivElement>(null)
  const empty = <EmptyState title={t(`empty.${filters.status}`)} hint={t('emptyHint')} />

  return (
    <div className="max-w-5xl">
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <FilterTabs
        label={t('show')}
        options={TABS.map((value) => ({ value, label: t(`tabs.${value}`) }))}
        value={filters.status}
        onChange={(status) => setFilters({ status })}
      />
      <div ref={list} tabIndex={-1} className="mt-4 outline-none">
        <QueryState query={messages} failure={t('loadFailed')} empty={empty}>
          {({ items, total }) => (
            <>
              <ul aria-label={t('title')} className="divide-y overflow-hidden rounded-panel border bg-paper">
                {items.map((message) => (
                  <MessageItem
                    key={message.id}
                    message={message}
                    onLeave={() => list.current?.focus({ preventScroll: true })}
                  />
                ))}
              </ul>
              <Pagination page={page} total={total} onChange={setPage} />
            </>
          )}
        </QueryState>
      </div>
    </div>
  )
}
