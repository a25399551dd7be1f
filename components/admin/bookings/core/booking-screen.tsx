'use client'

import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { BookingActions } from '@/components/admin/bookings/desk/booking-actions'
import { CarePanel } from '@/components/admin/clients/consent/care-panel'
import { BackLink } from '@/components/admin/kit/back-link'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { BookingMailPanel } from '@/components/admin/messaging/outbox/booking-mail-panel'
import { GuestPanel } from './guest-panel'
import { HistoryPanel } from './history-panel'
import { StatusPanel } from './status-panel'
import { VisitPanel } from './visit-panel'

const COLUMN = 'flex min-w-0 flex-col gap-3 md:gap-5'

export function BookingScreen({ id }: { id: number }): ReactNode {
  const t = useTranslations('bookings')
  const query = useAdminQuery('GET /admin/bookings/{id}', { params: { id }, fresh: true })
  return (
    <div className="max-w-6xl">
      <BackLink to="/admin/bookings">{t('back')}</BackLink>
      <QueryState query={query} failure={t('loadOneFailed')}>
        {(booking) => (
          <>
            <PageHeader title={<bdi>{booking.name}</bdi>} subtitle={t('number', { id })} />
            <div className="grid grid-cols-1 items-start gap-3 md:gap-5 lg:grid-cols-[3fr_2fr]">
              <div className={COLUMN}>
                <VisitPanel booking={booking} />
                <CarePanel booking={booking} />
                <Panel title={t('actions')}>
                  <BookingActions booking={booking} />
                </Panel>
              </div>
              <div className={COLUMN}>
                <GuestPanel booking={booking} />
                <StatusPanel booking={booking} />
                {!booking.isErased && <BookingMailPanel bookingId={id} />}
                <HistoryPanel bookingId={id} />
              </div>
            </div>
          </>
        )}
      </QueryState>
    </div>
  )
}
