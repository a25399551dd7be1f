'use client'

import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { Booking } from '@/lib/booking/admin-schemas'
import { CarePanel } from '../consent/care-panel'
import { useAdminQuery } from '../data/use-admin-query'
import { BookingActions } from '../desk/booking-actions'
import { BackLink } from '../kit/back-link'
import { PageHeader } from '../kit/page-header'
import { Panel } from '../kit/panel'
import { QueryState } from '../kit/query-state'
import { BookingMailPanel } from '../mail/booking-mail-panel'
import { GuestPanel } from './guest-panel'
import { HistoryPanel } from './history-panel'
import { StatusPanel } from './status-panel'
import { VisitPanel } from './visit-panel'

const COLUMN = 'flex min-w-0 flex-col gap-3 md:gap-5'

export function BookingScreen({ id }: { id: number }): ReactNode {
  const t = useTranslations('bookings')
  const query = useAdminQuery<Booking>(`bookings/${id}`, { fresh: true })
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
