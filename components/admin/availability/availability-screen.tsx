'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useRef } from 'react'
import { z } from 'zod'
import { EmptyState } from '@/components/ui/states'
import type { BlockedSlot } from '@/lib/blocks/schemas'
import { toInstant } from '@/lib/time/wall-clock'
import { useSalonFacts } from '../data/salon-facts'
import { useAdminPage } from '../data/use-admin-query'
import { useUrlFilters } from '../data/use-url-filters'
import { FilterTabs } from '../kit/filter-tabs'
import { PageHeader } from '../kit/page-header'
import { Pagination } from '../kit/pagination'
import { QueryState } from '../kit/query-state'
import { AffectedPanel } from './affected-panel'
import { BlockForm } from './block-form'
import { BlocksTable } from './blocks-table'

const PERIODS = ['upcoming', 'past'] as const
const blockFilters = z.object({ period: z.enum(PERIODS).catch('upcoming') })

export function AvailabilityScreen(): ReactNode {
  const t = useTranslations('blocks')
  const { now, timeZone } = useSalonFacts()
  const { filters, page, setFilters, setPage } = useUrlFilters(blockFilters)
  const blocks = useAdminPage<BlockedSlot>('blocked-slots', { query: filters, page, fresh: true })
  // Keeps the focus when an unblocked row leaves the table.
  const list = useRef<HTMLElement>(null)

  function showPeriodOf({ endDate, endTime }: BlockedSlot): void {
    setFilters({ period: toInstant(endDate, endTime, timeZone) > now().getTime() ? 'upcoming' : 'past' })
  }

  const empty =
    filters.period === 'past' ? (
      <EmptyState title={t('emptyPast')} />
    ) : (
      <EmptyState title={t('empty')} hint={t('emptyHint')} />
    )

  return (
    <>
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <div className="grid items-start gap-4 xl:grid-cols-[23rem_1fr] xl:gap-6">
        <BlockForm onCreated={showPeriodOf} />
        <div className="flex min-w-0 flex-col gap-4">
          <AffectedPanel />
          <section
            ref={list}
            tabIndex={-1}
            aria-label={t('list')}
            className="flex flex-col gap-4 outline-none"
          >
            <FilterTabs
              label={t('period')}
              options={PERIODS.map((value) => ({ value, label: t(`periods.${value}`) }))}
              value={filters.period}
              onChange={(period) => setFilters({ period })}
            />
            <QueryState query={blocks} failure={t('loadFailed')} empty={empty}>
              {({ items, total }) => (
                <>
                  <BlocksTable
                    blocks={items}
                    onUnblock={() => list.current?.focus({ preventScroll: true })}
                  />
                  <Pagination page={page} total={total} onChange={setPage} />
                </>
              )}
            </QueryState>
          </section>
        </div>
      </div>
    </>
  )
}
