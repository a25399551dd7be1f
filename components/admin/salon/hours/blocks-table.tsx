import { useLocale, useTranslations } from 'next-intl'
import type { MouseEvent, ReactNode } from 'react'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import { type Column, DataTable } from '@/components/admin/kit/data-table'
import { Button } from '@/components/ui/button'
import { Ltr } from '@/components/ui/ltr'
import { adminRequest } from '@/lib/api/admin-client'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import type { BlockedSlot } from '@/lib/salon/hours/block-schemas'

function UnblockButton({ block, onUnblock }: { block: BlockedSlot; onUnblock(): void }): ReactNode {
  const t = useTranslations('blocks')
  const locale = useLocale()
  const { mutate, isPending } = useScheduleEdit({
    send: () => adminRequest('DELETE /admin/blocked-slots/{id}', { params: { id: block.id } }),
    success: t('unblocked'),
    failure: t('unblockFailed'),
  })

  function unblock({ detail: clicks }: MouseEvent): void {
    // Ignore a double click's second click, which would land on the row that has moved up.
    if (clicks > 1) return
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

export function BlocksTable({ blocks, onUnblock }: { blocks: BlockedSlot[]; onUnblock(): void }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()

  function dates({ date, endDate }: BlockedSlot): string {
    return [...new Set([date, endDate])].map((day) => formatDate(day, locale, 'medium')).join(' – ')
  }

  function times({ date, time, endDate, endTime }: BlockedSlot): ReactNode {
    if (time === '00:00' && endTime === '24:00') return t('blocks.wholeDay')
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
