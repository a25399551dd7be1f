import { useLocale, useTranslations } from 'next-intl'
import Link from 'next/link'
import { type ReactNode, useRef, useState } from 'react'
import { StatusBadge } from '@/components/admin/bookings/core/status-badge'
import { IntervalMark } from '@/components/admin/bookings/courses/interval-warning'
import { Price } from '@/components/admin/bookings/desk/price'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { Pagination } from '@/components/admin/kit/pagination'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import type { Booking } from '@/lib/bookings/core/schemas'
import type { VisitsQuery } from '@/lib/clients/records/schemas'
import { formatDate, formatPercent } from '@/lib/platform/i18n/format'

const PAGE_SIZE = 8

function VisitLine({ booking }: { booking: Booking }): ReactNode {
  const t = useTranslations('clients')
  const locale = useLocale()
  const { id, date, time, treatments, status, cancelReason, discountPercent, discountedPrice } = booking
  const therapists = [...new Set(treatments.map(({ therapistName }) => therapistName))]
  return (
    <li>
      <Link
        href={`/admin/bookings/${id}`}
        prefetch={false}
        className="group grid grid-cols-[1fr_auto] items-center gap-x-3 gap-y-0.5 rounded-control py-2.5 text-sm"
      >
        <span className="font-semibold group-hover:text-wine group-hover:underline">
          {formatDate(date, locale, 'medium')} · {time}
        </span>
        <span className="justify-self-end">
          <StatusBadge status={status} cancelReason={cancelReason} />
        </span>
        <span className="min-w-0 self-start text-muted">
          {treatments.map(({ serviceName }) => serviceName).join(' + ')} · <bdi>{therapists.join(', ')}</bdi>
          <IntervalMark short={booking.shortIntervals} />
        </span>
        <span className="self-start text-end text-muted">
          {status !== 'cancelled' && <Price amount={discountedPrice} />}
          {status !== 'cancelled' && discountPercent > 0 && (
            <span className="block text-xs font-semibold text-wine">
              {t('discount', { percent: formatPercent(discountPercent, locale) })}
            </span>
          )}
        </span>
      </Link>
    </li>
  )
}

interface VisitsPanelProps {
  clientId: number
  when: VisitsQuery['when']
  className?: string
}

export function VisitsPanel({ clientId, when, className }: VisitsPanelProps): ReactNode {
  const t = useTranslations()
  const [page, setPage] = useState(1)
  const list = useRef<HTMLUListElement>(null)
  const visits = useAdminPage('GET /admin/clients/{id}/visits', {
    params: { id: clientId },
    query: { when },
    page,
    pageSize: PAGE_SIZE,
    fresh: true,
  })
  const empty = <p className="text-sm text-muted">{t(`clients.${when}.empty`)}</p>

  return (
    <Panel title={t(`clients.${when}.title`)} className={className}>
      <QueryState query={visits} failure={t('bookings.loadFailed')} empty={empty}>
        {({ items, total }) => (
          <>
            <ul ref={list} className="scroll-mt-12 divide-y">
              {items.map((booking) => (
                <VisitLine key={booking.id} booking={booking} />
              ))}
            </ul>
            {(total > PAGE_SIZE || page > 1) && (
              <Pagination page={page} total={total} pageSize={PAGE_SIZE} onChange={setPage} start={list} />
            )}
          </>
        )}
      </QueryState>
    </Panel>
  )
}
