import { useTranslations } from 'next-intl'
import { type ReactNode, useRef } from 'react'
import { z } from 'zod'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { Pagination } from '@/components/admin/kit/pagination'
import { QueryState } from '@/components/admin/kit/query-state'
import { EmptyState } from '@/components/ui/states'
import { Switch } from '@/components/ui/switch'
import { toInstant } from '@/lib/platform/time/wall-clock'
import { BlockForm } from './block-form'
import { BlocksTable } from './blocks-table'

const blockFilters = z.object({ period: z.enum(['upcoming', 'past']).catch('upcoming') })

export function BlocksView(): ReactNode {
  const t = useTranslations('blocks')
  const { now, timeZone } = useSalonFacts()
  const { filters, page, setFilters, setPage } = useUrlFilters(blockFilters)
  const blocks = useAdminPage('GET /admin/blocked-slots', { query: filters, page, fresh: true })
  // The list takes the focus when an unblocked row leaves it.
  const list = useRef<HTMLElement>(null)
  const isPast = filters.period === 'past'
  const showPast = (past: boolean): void => setFilters({ period: past ? 'past' : 'upcoming' })
  const empty = isPast ? (
    <EmptyState title={t('emptyPast')} />
  ) : (
    <EmptyState title={t('empty')} hint={t('emptyHint')} />
  )

  return (
    <div className="grid items-start gap-4 xl:grid-cols-[23rem_1fr] xl:gap-6">
      <BlockForm
        onCreated={({ endDate, endTime }) =>
          showPast(toInstant(endDate, endTime, timeZone) <= now().getTime())
        }
      />
      <section
        ref={list}
        tabIndex={-1}
        aria-label={t('list')}
        className="flex min-w-0 flex-col gap-2 outline-none"
      >
        <div className="flex flex-wrap items-center justify-between gap-x-4">
          <h2 className="eyebrow text-muted">{t('list')}</h2>
          <Switch label={t('past')} checked={isPast} onChange={showPast} />
        </div>
        <QueryState query={blocks} failure={t('loadFailed')} empty={empty}>
          {({ items, total }) => (
            <>
              <BlocksTable blocks={items} onUnblock={() => list.current?.focus({ preventScroll: true })} />
              <Pagination page={page} total={total} onChange={setPage} />
            </>
          )}
        </QueryState>
      </section>
    </div>
  )
}
