import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useRef } from 'react'
import { z } from 'zod'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import { type Column, DataTable } from '@/components/admin/kit/data-table'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { Pagination } from '@/components/admin/kit/pagination'
import { QueryState } from '@/components/admin/kit/query-state'
import { Button } from '@/components/ui/button'
import { Ltr } from '@/components/ui/ltr'
import { EmptyState } from '@/components/ui/states'
import { Switch } from '@/components/ui/switch'
import { adminRequest } from '@/lib/api/admin-client'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { toInstant } from '@/lib/platform/time/wall-clock'
import type { BlockedSlot } from '@/lib/salon/hours/block-schemas'
import { BlockForm } from './block-form'

function UnblockButton({ block, onUnblock }: { block: BlockedSlot; onUnblock(): void }): ReactNode {
  const t = useTranslations('blocks')
  const locale = useLocale()
  const { mutate, isPending } = useScheduleEdit({
    send: () => adminRequest('DELETE /admin/blocked-slots/{id}', { params: { id: block.id } }),
    success: t('unblocked'),
    failure: t('unblockFailed'),
  })

  function unblock(): void {
    onUnblock()
    mutate()
  }

  return (
    <Button
      variant="secondary"
      size="sm"
      busy={isPending}
      aria-label={`${t('unblock')}: ${formatDate(block.date, locale, 'medium')} ${block.time}`}
      onClick={unblock}
      className="whitespace-nowrap md:pointer-fine:min-h-9"
    >
      {t('unblock')}
    </Button>
  )
}

function BlocksTable({ blocks, onUnblock }: { blocks: BlockedSlot[]; onUnblock(): void }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()

  function dates({ date, endDate, lastWholeDay }: BlockedSlot): string {
    return [...new Set([date, lastWholeDay ?? endDate])]
      .map((day) => formatDate(day, locale, 'medium'))
      .join(' – ')
  }

  function times({ date, time, endDate, endTime, lastWholeDay }: BlockedSlot): ReactNode {
    if (lastWholeDay) return t('blocks.wholeDay')
    return date === endDate ? <Ltr>{`${time}–${endTime}`}</Ltr> : t('blocks.overDays', { time, endTime })
  }

  function target({ therapistName, equipmentName, units }: BlockedSlot): string {
    if (equipmentName && units)
      return `${isolate(equipmentName)} · ${t('equipment.unitCount', { count: units })}`
    return isolate(therapistName ?? equipmentName ?? t('blocks.wholeSalon'))
  }

  const columns: Column<BlockedSlot>[] = [
    { header: t('bookings.id'), card: 'corner', className: 'text-muted', cell: ({ id }) => <Ltr>#{id}</Ltr> },
    { header: t('common.date'), card: 'title', className: 'font-semibold', cell: dates },
    { header: t('common.time'), card: 'lead', className: 'md:min-w-28', cell: times },
    {
      header: t('blocks.target'),
      card: 'line',
      className: 'wrap-anywhere',
      cell: (block) => (
        <>
          <span className="block">{target(block)}</span>
          <bdi className="text-muted">{block.reason}</bdi>
        </>
      ),
    },
    {
      header: t('admin.actions'),
      card: 'footer',
      actions: true,
      className: 'text-end',
      cell: (block) => <UnblockButton block={block} onUnblock={onUnblock} />,
    },
  ]
  return <DataTable label={t('blocks.list')} columns={columns} rows={blocks} />
}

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
